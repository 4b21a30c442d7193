// The L2 cache of an H100 or H200 has two halves. Each block of memory lies behind one of them, and each
// compute unit beside one, and a read that crosses over costs power. Blocks 2 n and 2 n + 1 never share a
// half. So a mirrored dataset holds each block twice in a row, and a compute unit reads the copy on its own
// side. A wrong map costs only time.
//
// The host defines BLOCK_BYTES, REGION_BYTES and MOST_REGIONS. A region is a page of the card's memory.

#define ENTRY_BYTES 256
#define MOST_UNITS 256

// Each byte is 0 or 1. survey.cl fills it.
typedef struct {
    // Within a region, each of these bits of an offset makes the other copy the nearer.
    uint flipping_bits;
    uchar half_of_unit[MOST_UNITS];
    // At the start of each region, for the units of half 0.
    uchar second_is_nearer[MOST_REGIONS];
} CacheMap;

// Where a dataset keeps a piece of so many bytes, counted in such pieces.
DEVICE uint first_copy(uint number, uint bytes, bool is_mirrored)
{
    return is_mirrored ? number + (number & -(BLOCK_BYTES / bytes)) : number;
}

// One compute unit's part of the map.
typedef struct {
    local const uchar* regions;
    uint flipping_bits;
} Mirror;

// For the whole group, before a barrier. Returns the flipping bits.
DEVICE uint load_map(local uchar* regions, global const CacheMap* map)
{
    const uint own_half = map->half_of_unit[compute_unit() % MOST_UNITS];
    for (uint i = get_local_id(0); i < MOST_REGIONS; i += GROUP_SIZE)
        regions[i] = map->second_is_nearer[i] ^ own_half;
    return map->flipping_bits;
}

DEVICE uint nearer_copy(Mirror mirror, uint entry)
{
    const uint first = first_copy(entry, ENTRY_BYTES, true);
    const uint flips =
        first & mirror.flipping_bits / ENTRY_BYTES | mirror.regions[first / (REGION_BYTES / ENTRY_BYTES)];
    return first + popcount(flips) % 2 * (BLOCK_BYTES / ENTRY_BYTES);
}
