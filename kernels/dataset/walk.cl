// What Ethash's hash and the dataset's items are both made by: Keccak-f[1600] at either end, and between them
// a walk from row to row, in which each row read chooses the next.

#define LANE_BITS 64
#include "common/keccak_round.cl"
#include "common/team.cl"
#include "dataset/rows.cl"

// The last round stands outside the loop, where unused outputs fall away. More unrolling is slower.
DEVICE void keccak_f1600(ulong a[25])
{
    ROLLED
    for (int round = 0; round < 23; ++round)
        keccak_round(a, KECCAK_CONSTANTS[round]);
    keccak_round(a, KECCAK_CONSTANTS[23]);
}

DEVICE void set_quad(ulong* lanes, int index, uint4 quad)
{
    lanes[2 * index] = join(quad.x, quad.y);
    lanes[2 * index + 1] = join(quad.z, quad.w);
}

DEVICE uint4 quad_of(const ulong* lanes, int index)
{
    return (uint4)(as_uint2(lanes[2 * index]), as_uint2(lanes[2 * index + 1]));
}

// Which quad of walk i a member holds.
DEVICE uint held_quad(uint i)
{
    return team_member() ^ i;
}

// One word of quads[index], without an index into registers.
DEVICE uint word_among(const uint4 quads[TEAM_SIZE], uint index, uint word)
{
    uint words[TEAM_SIZE];
    UNROLL_UP_TO(8)
    for (int i = 0; i < TEAM_SIZE; ++i)
        words[i] = word == 0 ? quads[i].x : word == 1 ? quads[i].y : word == 2 ? quads[i].z : quads[i].w;
    UNROLL_UP_TO(3)
    for (int bit = 0; bit < TEAM_SIZE / 4 + 1; ++bit) {
        UNROLL_UP_TO(4)
        for (int i = 0; i < TEAM_SIZE / 2 >> bit; ++i)
            words[i] = choose(-(index >> bit & 1), words[2 * i + 1], words[2 * i]);
    }
    return words[0];
}

// A team takes as many walks at once as it has members, and each member holds one quad of each. So every
// work-item has that many reads in flight. The quad that chooses the next row lies with another member for
// each walk, so each member works out one choice. `keys` has one for each walk.
DEVICE void walk(Team* team, uint4 quads[TEAM_SIZE], local const uint* keys, uint steps, const Rows* rows)
{
    ROLLED
    for (uint step = 0; step < steps; step += 4) {
        const uint choosing_quad = step / 4 % TEAM_SIZE;
        const uint own_walk = team_member() ^ choosing_quad;
        const uint key = keys[own_walk];
        UNROLL
        for (uint word = 0; word < 4; ++word) {
            const uint choice = ((step + word) ^ key) * FNV_PRIME ^ word_among(quads, own_walk, word);
            uint numbers[TEAM_SIZE];
            share_all(team, row_number(rows, choice), choosing_quad, numbers);
            uint4 read[TEAM_SIZE];
            UNROLL_UP_TO(8)
            for (int i = 0; i < TEAM_SIZE; ++i) {
                global const uint4* const quad = quad_at(rows, numbers[i], TEAM_SIZE, held_quad(i));
                read[i] = WALKS_LIGHT_CACHE ? read_favouring(rows->part0, quad) : *quad;
            }
            // Other makers' cards lack the registers for that.
            if (NVIDIA_CAPABILITY)
                start_reads();
            UNROLL_UP_TO(8)
            for (int i = 0; i < TEAM_SIZE; ++i)
                quads[i] = quads[i] * FNV_PRIME ^ read[i];
        }
    }
}
