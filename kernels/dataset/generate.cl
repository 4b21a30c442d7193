// Makes the dataset's items from the light cache. A team makes four neighbours, which are one entry.

#define TEAM_SIZE 4
#define PARTS 1
#define WALKS_LIGHT_CACHE 1
#include "dataset/mirror.cl"
#include "dataset/walk.cl"

// Keccak-512 of the item in the first eight lanes.
DEVICE void rehash(ulong a[25])
{
    UNROLL
    for (int i = 8; i < 25; ++i)
        a[i] = i == 8 ? 0x8000000000000001UL : 0;
    keccak_f1600(a);
}

// Makes `count` items from number `first` on, and stores them in `part` from `place` on.
kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void
generate(global uint4* restrict part, uint is_mirrored, uint place, uint first, uint count, uint parents,
         global const uint4* restrict cache, uint2 divisor)
{
    // Items pass through here between their owner, who hashes them, and the team.
    local uint4 items[GROUP_SIZE][4];
    local uint keys[GROUP_SIZE];
    DECLARE_TEAM(team);
    const Rows rows = {divisor, 0, cache};
    const uint own = get_local_id(0);
    const uint leader = own - team_member();
    const uint number = first + get_global_id(0);

    ulong a[25];
    UNROLL
    for (int i = 0; i < 4; ++i)
        set_quad(a, i, *quad_at(&rows, row_number(&rows, number), 4, i));
    a[0] ^= number;
    rehash(a);
    UNROLL
    for (int i = 0; i < 4; ++i)
        items[own][i] = quad_of(a, i);
    keys[own] = number;
    team_barrier();

    uint4 quads[TEAM_SIZE];
    UNROLL_UP_TO(4)
    for (int i = 0; i < TEAM_SIZE; ++i)
        quads[i] = items[leader + i][held_quad(i)];
    walk(&team, quads, keys + leader, parents, &rows);
    UNROLL_UP_TO(4)
    for (int i = 0; i < TEAM_SIZE; ++i)
        items[leader + i][held_quad(i)] = quads[i];
    team_barrier();

    UNROLL
    for (int i = 0; i < 4; ++i)
        set_quad(a, i, items[own][i]);
    rehash(a);
    if (get_global_id(0) >= count)
        return;
    global uint4* const item = part + (size_t)first_copy(place + get_global_id(0), 64, is_mirrored) * 4;
    for (uint copy = 0; copy <= is_mirrored; ++copy) {
        UNROLL
        for (int i = 0; i < 4; ++i)
            item[copy * (BLOCK_BYTES / 16) + i] = quad_of(a, i);
    }
}
