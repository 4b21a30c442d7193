// Lyra2 of 32 bytes, with four rows of four cells, each of twelve words.
//
// That matrix would fill 384 registers, and in local memory it would leave room for few waves. So on a GPU a
// team of four holds one matrix in its registers, and makes its members' four in turn. Member i has words i,
// i + 4 and so on, both of each cell and of the sponge, which is one column for BLAKE2b's G. The 36 rounds
// before and after need no matrix, and each work-item does them alone for its own hash.

#define INTEL_SPILLS_FROM 32
// Three waves to a scheduler, and no spill.
#define REGISTER_LIMIT 168
#define GROUP_SIZE 64
#define TEAM_SIZE (ON_CPU ? 1 : 4)
// A member's part of each.
#define CELL_WORDS (12 / TEAM_SIZE)
#define SPONGE_WORDS (16 / TEAM_SIZE)
#define CELL(row, column) (matrix + (4 * (row) + (column)) * CELL_WORDS)

// Alone, a work-item waits for the logic unit, and leaves one more rotation to the multiplier.
DEVICE void mix(ulong* v, int a, int b, int c, int d, bool is_alone)
{
    v[a] += v[b];
    v[d] = rotr64(v[d] ^ v[a], 32);
    v[c] += v[d];
    v[b] = rotate_halves(v[b] ^ v[c], 64 - 24, is_alone);
    v[a] += v[b];
    v[d] = rotl64_aside(v[d] ^ v[a], 64 - 16);
    v[c] += v[d];
    v[b] = rotr64(v[b] ^ v[c], 63);
}

DEVICE void whole_round(ulong v[16])
{
    UNROLL
    for (int i = 0; i < 4; ++i)
        mix(v, i, 4 + i, 8 + i, 12 + i, true);
    UNROLL
    for (int i = 0; i < 4; ++i)
        mix(v, i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4, true);
}

DEVICE void twelve_rounds(ulong v[16])
{
    // Mesa would write out a loop whose length it knows, and overflow the cache of instructions.
    ROLLED
    for (uint round = 0; round < opaque(12); round += 2) {
        whole_round(v);
        whole_round(v);
    }
}

#if ON_CPU

DEVICE void team_round(ulong v[16], local ulong* shared)
{
    whole_round(v);
}

DEVICE uint rotate_output(const ulong v[16], ulong rotated[12], local ulong* shared)
{
    UNROLL
    for (int i = 0; i < 12; ++i)
        rotated[i] = v[(i + 11) % 12];
    return v[0] % 4;
}

#else

#include "common/team.cl"

// Every sponge of the group lies in local memory, with its words this far apart. The odd distance keeps
// accesses in different banks, whether work-items take one word of their own sponges or teams take four of
// one.
#define WORD_DISTANCE (GROUP_SIZE + 1)
#define SHARED_WORDS (2 * 16 * WORD_DISTANCE)

// In a quarter of the sponge, the word of the member so many places on.
DEVICE local ulong* word_of(local ulong* shared, int quarter, uint places)
{
    return shared + (team_member() + places) % 4 * WORD_DISTANCE + 4 * quarter * WORD_DISTANCE;
}

// Trades a column for a diagonal, or back. Quarter 1 stays with its member, since G finishes it last. A
// member writes only the words that it has read, so one barrier is enough.
DEVICE_WITH_BARRIER void exchange(ulong v[4], bool to_diagonal, local ulong* shared)
{
    UNROLL
    for (int i = 0; i < 4; ++i) {
        if (i != 1 || !to_diagonal)
            *word_of(shared, i, to_diagonal ? 0 : i + 3) = v[i];
    }
    team_barrier();
    UNROLL
    for (int i = 0; i < 4; ++i) {
        if (i != 1)
            v[i] = *word_of(shared, i, to_diagonal ? i + 3 : 0);
    }
}

// Leaves the whole sponge in local memory too.
DEVICE_WITH_BARRIER void team_round(ulong v[4], local ulong* shared)
{
    mix(v, 0, 1, 2, 3, false);
    exchange(v, true, shared);
    mix(v, 0, 1, 2, 3, false);
    exchange(v, false, shared);
}

// After a round: gives the output with each word moved up one place, and returns the row that it picks.
DEVICE_WITH_BARRIER uint rotate_output(const ulong v[4], ulong rotated[3], local ulong* shared)
{
    rotated[0] = shared[(team_member() + 11) % 12 * WORD_DISTANCE];
    rotated[1] = word_of(shared, 1, 0)[-WORD_DISTANCE];
    rotated[2] = word_of(shared, 2, 0)[-WORD_DISTANCE];
    const uint picked = low_half(shared[0]) % 4;
    team_barrier();
    return picked;
}

#endif

DEVICE void xor_into(ulong* target, const ulong* cell)
{
    UNROLL_UP_TO(12)
    for (int i = 0; i < CELL_WORDS; ++i)
        target[i] ^= cell[i];
}

DEVICE void absorb_sum(ulong* v, const ulong* first, const ulong* second)
{
    UNROLL_UP_TO(12)
    for (int i = 0; i < CELL_WORDS; ++i)
        v[i] ^= first[i] + second[i];
}

DEVICE void copy_if(bool condition, ulong* target, const ulong* cell)
{
    UNROLL_UP_TO(12)
    for (int i = 0; i < CELL_WORDS; ++i)
        target[i] = select(target[i], cell[i], (ulong)condition);
}

// Registers cannot be indexed, so a GPU goes through all four rows to reach the picked one.
DEVICE void read_cell(ulong* cell, const ulong* matrix, uint picked, int column)
{
    COPY(cell, CELL(ON_CPU ? picked : 0, column), CELL_WORDS);
    UNROLL_UP_TO(3)
    for (int row = 1; row < (ON_CPU ? 0 : 4); ++row) {
        UNROLL_UP_TO(12)
        for (int i = 0; i < CELL_WORDS; ++i)
            cell[i] = select64_aside(row == picked, CELL(row, column)[i], cell[i]);
    }
}

DEVICE void write_cell(const ulong* cell, ulong* matrix, uint picked, int column)
{
    if (ON_CPU) {
        COPY(CELL(picked, column), cell, CELL_WORDS);
    } else {
        UNROLL
        for (int row = 0; row < 4; ++row)
            copy_if(row == picked, CELL(row, column), cell);
    }
}

// This and the next return the row that the sponge then picks.
DEVICE_WITH_BARRIER uint set_up_cell(ulong* v, ulong* matrix, int row, int column, local ulong* shared)
{
    ulong* const cell = CELL(row, 3 - column);
    COPY(cell, row == 0 ? v : CELL(row - 1, column), CELL_WORDS);
    if (row == 1)
        xor_into(v, cell);
    if (row > 1)
        absorb_sum(v, cell, CELL(row - 2, column));
    team_round(v, shared);
    if (row > 0)
        xor_into(cell, v);
    if (row < 2)
        return 0;
    ulong rotated[CELL_WORDS];
    const uint picked = rotate_output(v, rotated, shared);
    xor_into(CELL(row - 2, column), rotated);
    return picked;
}

// For the row that is in the first place, and whose predecessor is in the last. It then moves every row of
// the column one place forward, so that a loop can take the next row from the same registers.
DEVICE_WITH_BARRIER uint revisit_cell(ulong* v, ulong* matrix, uint picked, int column, local ulong* shared)
{
    ulong cell[CELL_WORDS];
    read_cell(cell, matrix, picked, column);
    absorb_sum(v, CELL(3, column), cell);
    team_round(v, shared);
    ulong rotated[CELL_WORDS];
    const uint next = rotate_output(v, rotated, shared);
    xor_into(cell, rotated);
    write_cell(cell, matrix, picked, column);
    COPY(cell, CELL(0, column), CELL_WORDS);
    xor_into(cell, v);
    UNROLL
    for (int row = 0; row < 4; ++row) {
        COPY(CELL(row, column), row < 3 ? CELL(row + 1, column) : cell, CELL_WORDS);
    }
    return next;
}

// From the sponge that has taken in the input to the one that has taken in the last cell.
DEVICE_WITH_BARRIER void pass_through_matrix(ulong v[SPONGE_WORDS], local ulong* shared)
{
    ulong matrix[16 * CELL_WORDS];
    uint next = 0;
    UNROLL
    for (int cell = 0; cell < 16; ++cell)
        next = set_up_cell(v, matrix, cell / 4, cell % 4, shared);
    uint picked = 0;
    // Unrolled, compilers put off the writes until a cell is read, and hold all their operands meanwhile.
    ROLLED
    for (int row = 0; row < 4; ++row) {
        picked = next;
        UNROLL
        for (int column = 0; column < 4; ++column)
            next = revisit_cell(v, matrix, (picked - row) % 4, column, shared);
    }
    ulong last[CELL_WORDS];
    read_cell(last, matrix, picked, 0);
    xor_into(v, last);
}

#if !ON_CPU
// While a sponge waits for its turn, it takes no registers.
DEVICE_WITH_BARRIER void pass_as_team(ulong v[16], local ulong* own)
{
    UNROLL
    for (int i = 0; i < 16; ++i)
        own[i * WORD_DISTANCE] = v[i];
    team_barrier();
    ROLLED
    for (int member = 0; member < 4; ++member) {
        local ulong* const shared = own - team_member() + member;
        ulong column[4];
        UNROLL
        for (int i = 0; i < 4; ++i)
            column[i] = *word_of(shared, i, 0);
        pass_through_matrix(column, shared);
        UNROLL
        for (int i = 0; i < 3; ++i)
            *word_of(shared, i, 0) = column[i];
    }
    team_barrier();
    UNROLL
    for (int i = 0; i < 16; ++i)
        v[i] = own[i * WORD_DISTANCE];
}
#endif

// The sizes of the output, the password and the salt; the time cost, the rows and the columns; the padding.
constant ulong PARAMETERS[8] = {32, 32, 32, 1, 4, 4, 0x80, 1UL << 56};

DEVICE_WITH_BARRIER void hash(uint* m, uint* digest, Context context)
{
    ulong v[16];
    UNROLL
    for (int i = 0; i < 8; ++i) {
        v[i] = load_little(m, i % 4);
        v[8 + i] = SHA512_INITIAL[i];
    }
    twelve_rounds(v);
    UNROLL
    for (int i = 0; i < 8; ++i)
        v[i] ^= PARAMETERS[i];
    twelve_rounds(v);
#if ON_CPU
    pass_through_matrix(v, 0);
#else
    pass_as_team(v, (local ulong*)context.table + get_local_id(0));
#endif
    twelve_rounds(v);
    UNROLL
    for (int i = 0; i < 8; ++i)
        store_little(digest, i, i < 4 ? v[i] : 0);
}
