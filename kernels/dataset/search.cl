// What the two search kernels have in common. Both hash `count` nonces, and list those whose final hash
// starts with 64 bits that are at most `threshold`.

#include "common/winners.cl"

// The words of `state`: a counter that starts at zero, the first nonce's mix and final hash, and then room
// for sixteen words for each work-item.
#define COUNTER 0
#define FIRST_HASHES 16
#define PARKING 32

#define SEARCH_KERNEL                                                                                        \
    kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void search(                              \
        uint8 header, ulong first_nonce, uint count, ulong threshold, global uint* winners,                  \
        global uint* state, uint never, uint2 divisor, uint rows_per_part, global const void* cache_map,     \
        global const uint4* part0, global const uint4* part1, global const uint4* part2,                     \
        global const uint4* part3, global const uint4* part4, global const uint4* part5,                     \
        global const uint4* part6, global const uint4* part7)
#define DATASET_ROWS                                                                                         \
    {                                                                                                        \
        divisor, rows_per_part, part0, part1, part2, part3, part4, part5, part6, part7                       \
    }

DEVICE void report(uint index, uint count, ulong first_nonce, ulong threshold, const uint mix[8],
                   const uint final[8], global uint* winners, global uint* state)
{
    if (index == 0) {
        COPY(state + FIRST_HASHES, mix, 8);
        COPY(state + FIRST_HASHES + 8, final, 8);
    }
    if (index < count && load_big(final, 0) <= threshold)
        add_winner(winners, (uint)first_nonce + index);
}
