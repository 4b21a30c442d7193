// Ethash and Etchash. Each work-item starts and finishes one nonce, and its team walks the pages for all
// eight.

#define TEAM_SIZE 8
#define WALKS_LIGHT_CACHE 0
#include "dataset/search.cl"
#include "dataset/walk.cl"

SEARCH_KERNEL
{
    // The seeds wait here, which leaves the registers to the reads in flight.
    local uint4 seeds[GROUP_SIZE][4];
    local uint keys[GROUP_SIZE];
    local uint mixes[GROUP_SIZE][8];
    DECLARE_TEAM(team);
    const Rows pages = DATASET_ROWS;
    const uint own = get_local_id(0);
    const uint leader = own - team_member();

    ulong a[25] = {0};
    set_quad(a, 0, header.lo);
    set_quad(a, 1, header.hi);
    a[4] = first_nonce + get_global_id(0);
    a[5] = 1;
    a[8] = 1UL << 63;
    keccak_f1600(a);
    UNROLL
    for (int i = 0; i < 4; ++i)
        seeds[own][i] = quad_of(a, i);
    keys[own] = low_half(a[0]);
    team_barrier();

    uint4 quads[TEAM_SIZE];
    UNROLL_UP_TO(8)
    for (int i = 0; i < TEAM_SIZE; ++i)
        quads[i] = seeds[leader + i][held_quad(i) % 4];
    walk(&team, quads, keys + leader, 64, &pages);
    UNROLL_UP_TO(8)
    for (int i = 0; i < TEAM_SIZE; ++i)
        mixes[leader + i][held_quad(i)] =
            ((quads[i].x * FNV_PRIME ^ quads[i].y) * FNV_PRIME ^ quads[i].z) * FNV_PRIME ^ quads[i].w;
    team_barrier();

    uint mix[8];
    COPY(mix, mixes[own], 8);
    ulong b[25] = {0};
    UNROLL
    for (int i = 0; i < 4; ++i) {
        set_quad(b, i, seeds[own][i]);
        b[8 + i] = load_little(mix, i);
    }
    b[12] = 1;
    b[16] = 1UL << 63;
    keccak_f1600(b);
    uint final[8];
    UNROLL
    for (int i = 0; i < 4; ++i)
        store_little(final, i, b[i]);
    report(get_global_id(0), count, first_nonce, threshold, mix, final, winners, state);
}
