// KawPow and its relatives. Each work-item starts and finishes one nonce, and its team mixes the eight in
// turn. A work-item holds lanes i and i + 8, which share the choice of entry and end in the same word of the
// mix hash.
//
// The host defines REGISTERS, ROUNDS (a multiple of 16), SHORT_SEED, the two paddings, TABLE_COPIES,
// MIRRORED, and the period's program as REGISTER_STEPS and ENTRY_STEPS.

#define TEAM_SIZE 8
#define LANE_BITS 32
#include "common/keccak_round.cl"
#include "common/team.cl"
#include "dataset/mirror.cl"
#include "dataset/rows.cl"
#include "dataset/search.cl"

#define FNV_BASIS 0x811c9dc5u
#define TABLE_WORDS 4096

DEVICE uint fnv1a(uint a, uint b)
{
    return (a ^ b) * FNV_PRIME;
}

DEVICE void keccak_f800(uint a[25])
{
    ROLLED
    for (int round = 0; round < 21; ++round)
        keccak_round(a, (uint)KECCAK_CONSTANTS[round]);
    keccak_round(a, (uint)KECCAK_CONSTANTS[21]);
}

// The selector and the operation are constants, so each of these comes to an instruction or two.
DEVICE uint merge(uint x, uint y, uint selector)
{
    const uint amount = (selector >> 16) % 31 + 1;
    switch (selector % 4) {
    case 0:
        return 33 * x + y;
    case 1:
        return 33 * (x ^ y);
    case 2:
        return rotl32(x, amount) ^ y;
    default:
        return rotl32(x, 32 - amount) ^ y;
    }
}

DEVICE uint math(uint x, uint y, uint operation)
{
    switch (operation) {
    case 0:
        return x + y;
    case 1:
        return x * y;
    case 2:
        return mul_hi(x, y);
    case 3:
        return min(x, y);
    case 4:
        return rotate_left_by(x, y);
    case 5:
        return rotate_right_by(x, y);
    case 6:
        return x & y;
    case 7:
        return x | y;
    case 8:
        return x ^ y;
    case 9:
        return leading_zeros_of_both(x, y);
    default:
        return popcount(x) + popcount(y);
    }
}

// KISS99. Its first two words do not depend on the lane, and the compiler works them out once for both.
DEVICE void fill_registers(uint mix[REGISTERS], uint2 seed, uint lane)
{
    uint a = fnv1a(FNV_BASIS, seed.x);
    uint b = fnv1a(a, seed.y);
    uint c = fnv1a(b, lane);
    uint d = fnv1a(c, lane);
    UNROLL_UP_TO(32)
    for (int i = 0; i < REGISTERS; ++i) {
        a = 36969 * (a & 0xffff) + (a >> 16);
        b = 18000 * (b & 0xffff) + (b >> 16);
        c ^= c << 17;
        c ^= c >> 13;
        c ^= c << 5;
        d = 69069 * d + 1234567;
        mix[i] = (((a << 16) + b) ^ d) + c;
    }
}

DEVICE uint fold_registers(const uint mix[REGISTERS])
{
    uint folded = FNV_BASIS;
    UNROLL_UP_TO(32)
    for (int i = 0; i < REGISTERS; ++i)
        folded = fnv1a(folded, mix[i]);
    return folded;
}

#define STEP(destination, selector, low_value, high_value)                                                   \
    low[destination] = merge(low[destination], low_value, selector);                                         \
    high[destination] = merge(high[destination], high_value, selector);
#define TABLE_STEP(destination, selector, source)                                                            \
    STEP(destination, selector, word_in_row(table, TABLE_COPIES, low[source]),                               \
         word_in_row(table, TABLE_COPIES, high[source]))
#define MATH_STEP(destination, selector, first, second, operation)                                           \
    STEP(destination, selector, math(low[first], low[second], operation),                                    \
         math(high[first], high[second], operation))
#define ENTRY_STEP(destination, selector, word)                                                              \
    STEP(destination, selector, low_quad.s##word, high_quad.s##word)

// The low lanes choose the entry for eight rounds, and then the high ones. A loop for each spares the
// selections, but under Mesa it doubles the registers.
#define LOOPS (NVIDIA_CAPABILITY ? 2 : 1)
#define LOOP_ROUNDS (NVIDIA_CAPABILITY ? 8 : ROUNDS)

// This member's word of the mix hash.
DEVICE uint mix_word(Team* team, uint2 seed, local const uint* table, const Rows* entries, Mirror mirror)
{
    uint low[REGISTERS];
    uint high[REGISTERS];
    fill_registers(low, seed, team_member());
    fill_registers(high, seed, team_member() + 8);

    // Each round leaves the merging of its entry to the next, so that its arithmetic lies between read and
    // use.
    uint4 low_quad = 0;
    uint4 high_quad = 0;
    bool has_entry = false;
    ROLLED
    for (uint pass = 0; pass < ROUNDS / (LOOPS * LOOP_ROUNDS); ++pass) {
        UNROLL_UP_TO(2)
        for (int loop = 0; loop < LOOPS; ++loop) {
            ROLLED
            for (uint round = 0; round < LOOP_ROUNDS; ++round) {
                if (has_entry || loop) {
                    ENTRY_STEPS
                }
                const bool high_chooses = LOOPS == 2 ? loop : round & 8;
                const uint chooser = LOOPS == 2 ? round : round % 8;
                const uint entry = row_number(entries, share(team, high_chooses ? high[0] : low[0], chooser));
                global const uint4* const quads = quad_at(
                    entries, MIRRORED ? nearer_copy(mirror, entry) : entry, 16, team_member() ^ chooser);
                low_quad = quads[high_chooses ? 8 : 0];
                high_quad = quads[high_chooses ? 0 : 8];
                has_entry = true;
                // NVIDIA's assembler needs no telling here.
                if (!NVIDIA_CAPABILITY)
                    start_reads();
                REGISTER_STEPS
            }
        }
    }
    ENTRY_STEPS
    return fnv1a(fnv1a(FNV_BASIS, fold_registers(low)), fold_registers(high));
}

DEVICE uint take_nonces(global uint* counter, uint wanted, global uint* winners)
{
    const uint first = atomic_add(counter, wanted);
    return atomic_or(winners, 0) & ABANDONED ? UINT_MAX : first;
}

// Groups stay on the card and draw nonces until none are left, so that each fills its table only once.
// Returns false once they are used up, for all work-items that must stay together.
DEVICE bool draw_index(uint* index, global uint* counter, uint count, global uint* winners, local uint* drawn)
{
#if HAS_WAVES
    const uint place = wave_place();
    const uint first = first_of_wave(place == 0 ? take_nonces(counter, wave_size(), winners) : 0);
#else
    const uint place = get_local_id(0);
    if (place == 0)
        *drawn = take_nonces(counter, GROUP_SIZE, winners);
    barrier(CLK_LOCAL_MEM_FENCE);
    const uint first = *drawn;
#endif
    *index = first + place;
    return known_to_all(first < count);
}

DEVICE void set_header(uint* words, uint8 header)
{
    store_quad(words, 0, header.lo);
    store_quad(words, 1, header.hi);
}

SEARCH_KERNEL
{
    // Neighbours read different copies, which lie in different banks, so that fewer lookups wait for each
    // other.
    local uint tables[TABLE_WORDS * TABLE_COPIES];
    local uint drawn;
    DECLARE_TEAM(team);
    for (uint i = get_local_id(0); i < TABLE_WORDS * TABLE_COPIES; i += GROUP_SIZE)
        tables[i] = ((global const uint*)part0)[first_copy(i / TABLE_COPIES, sizeof(uint), MIRRORED)];
    local uchar regions[MIRRORED ? MOST_REGIONS : 1];
    const Mirror mirror = {regions, MIRRORED ? load_map(regions, cache_map) : 0};
    const Rows entries = DATASET_ROWS;
    barrier(CLK_LOCAL_MEM_FENCE);

    uint index;
    while (draw_index(&index, state + COUNTER, count, winners, &drawn)) {
        // Each nonce's seed and mix hash wait in memory, which leaves the registers to the lanes. So do the
        // addresses, if they seem to depend on the index.
        global uint4* const own = (global uint4*)(state + PARKING) + 4 * (get_global_id(0) + (index & never));
        global uint* const leaders = (global uint*)own - 16 * team_member();
        const ulong nonce = first_nonce + index;
        uint a[25] = {[10] = FIRST_PADDING};
        set_header(a, header);
        store_little(a, 4, nonce);
        keccak_f800(a);
        if (SHORT_SEED) {
            const ulong seed = load_big(a, 0);
            store_little(a, 0, seed);
        }
        own[0] = load_quad(a, 0);
        own[1] = load_quad(a, 1);
        team_barrier();

        ROLLED
        for (int turn = 0; turn < TEAM_SIZE; ++turn) {
            global uint* const parked = leaders + 16 * turn;
            parked[8 + team_member()] = mix_word(&team, *(global uint2*)parked,
                                                 tables + get_local_id(0) % TABLE_COPIES, &entries, mirror);
        }
        team_barrier();

        uint seed_and_mix[16];
        UNROLL
        for (int i = 0; i < 4; ++i)
            store_quad(seed_and_mix, i, own[i]);
        const uint* const mix = seed_and_mix + 8;
#if SHORT_SEED
        uint b[25] = {0};
        set_header(b, header);
        COPY(b + 8, seed_and_mix, 2);
        COPY(b + 10, mix, 8);
#else
        uint b[25] = {[16] = LAST_PADDING};
        COPY(b, seed_and_mix, 16);
#endif
        keccak_f800(b);
        report(index, count, first_nonce, threshold, mix, b, winners, state);
    }
}
