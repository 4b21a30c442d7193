// The light cache or a dataset, as rows that a team reads whole. Drivers cap the size of a buffer, so the
// rows may lie in PARTS of them.

#define FNV_PRIME 0x01000193u

typedef struct {
    // The count of rows negated, which spares a subtraction, and 2^32 / count rounded down.
    uint2 divisor;
    uint per_part;
    global const uint4 *part0, *part1, *part2, *part3, *part4, *part5, *part6, *part7;
} Rows;

// choice % count. As cheap as with a constant count, and one program serves every epoch.
DEVICE uint row_number(const Rows* rows, uint choice)
{
    const uint rest = choice + mul_hi(choice, rows->divisor.y) * rows->divisor.x;
    return min(rest, rest + rows->divisor.x);
}

// No buffer has 2^32 quads.
DEVICE global const uint4* quad_at(const Rows* rows, uint number, uint quads_in_row, uint quad)
{
    global const uint4* part = rows->part0;
    uint place = number;
#define TRY_PART(n)                                                                                          \
    if (PARTS > n && number >= n * rows->per_part) {                                                         \
        part = rows->part##n;                                                                                \
        place = number - n * rows->per_part;                                                                 \
    }
    TRY_PART(1)
    TRY_PART(2)
    TRY_PART(3)
    TRY_PART(4)
    TRY_PART(5)
    TRY_PART(6)
    TRY_PART(7)
#undef TRY_PART
    return part + (place * quads_in_row + quad);
}
