// Keccak-512. Lane (x, y) is a[x + 5 y].

#define HAS_MIDSTATE
#define RATE_LANES 9

constant uint RHO[25] = {0,  1,  62, 28, 27, 36, 44, 6,  55, 20, 3,  10, 43,
                         25, 39, 41, 45, 15, 21, 8,  18, 2,  61, 56, 14};

DEVICE void apply_round(ulong a[25], ulong round_constant)
{
    ulong parity[5];
    UNROLL
    for (int x = 0; x < 5; ++x)
        parity[x] = xor3_64(xor3_64(a[x], a[x + 5], a[x + 10]), a[x + 15], a[x + 20]);

    // Theta, rho and pi.
    ulong b[25];
    UNROLL
    for (int x = 0; x < 5; ++x) {
        const ulong turned = rotl64(parity[(x + 1) % 5], 1);
        UNROLL
        for (int y = 0; y < 5; ++y) {
            const ulong lane = xor3_64(a[x + 5 * y], parity[(x + 4) % 5], turned);
            b[y + 5 * ((2 * x + 3 * y) % 5)] = rotl64(lane, RHO[x + 5 * y]);
        }
    }

    // Chi and iota.
    UNROLL
    for (int i = 0; i < 25; ++i)
        a[i] = b[i] ^ (~b[i / 5 * 5 + (i + 1) % 5] & b[i / 5 * 5 + (i + 2) % 5]);
    a[0] ^= round_constant;
}

// The first and last rounds stand outside the loop, where zero inputs and unused outputs fall away.
DEVICE void absorb(ulong a[25], const uint* block)
{
    UNROLL
    for (int i = 0; i < RATE_LANES; ++i)
        a[i] ^= load_little(block, i);
    apply_round(a, KECCAK_CONSTANTS[0]);
    UNROLL_BY(2)
    for (int round = 1; round < 23; ++round)
        apply_round(a, KECCAK_CONSTANTS[round]);
    apply_round(a, KECCAK_CONSTANTS[23]);
}

DEVICE void prepare(const uint* header, global uint* midstate, Context context)
{
    ulong a[25] = {0};
    absorb(a, header);
    COPY((global ulong*)midstate, a, 25);
}

DEVICE void hash(uint* m, uint* digest, Context context)
{
    ulong a[25] = {0};
    const int blocks = INPUT_BYTES / (8 * RATE_LANES) + 1;
    m[INPUT_WORDS] = 0x01;
    m[2 * RATE_LANES * blocks - 1] = 0x80000000;
    if (HEADER_INPUT) {
        COPY(a, (constant ulong*)context.midstate, 25);
    }
    UNROLL
    for (int block = HEADER_INPUT; block < blocks; ++block)
        absorb(a, m + 2 * RATE_LANES * block);
    UNROLL
    for (int i = 0; i < 8; ++i)
        store_little(digest, i, a[i]);
}
