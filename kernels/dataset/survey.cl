// Maps the halves of the L2 cache, by how long each takes to answer. It follows generate.cl in one program.

// For the block at this offset and the one after it. Groups take different lines, or they would queue.
DEVICE bool second_is_nearer(global uint* dataset, ulong offset)
{
    uint shortest[2] = {UINT_MAX, UINT_MAX};
    UNROLL
    for (int i = 0; i < 8; ++i) {
        const ulong place = offset + i % 2 * BLOCK_BYTES + get_group_id(0) * 128 % BLOCK_BYTES;
        shortest[i % 2] = min(shortest[i % 2], cycles_to_reach(dataset, place / sizeof(uint)));
    }
    return shortest[1] < shortest[0];
}

// The answer is the same from every compute unit.
DEVICE bool differs_from_start(global uint* dataset, ulong offset)
{
    return second_is_nearer(dataset, offset) != second_is_nearer(dataset, 0);
}

// Needs enough groups for every compute unit to get one, and a map of zeros.
kernel __attribute__((reqd_work_group_size(1, 1, 1))) void survey(global uint* dataset, ulong bytes,
                                                                  global CacheMap* map)
{
    map->half_of_unit[compute_unit() % MOST_UNITS] = second_is_nearer(dataset, 0);
    for (ulong region = get_group_id(0); region * REGION_BYTES < bytes; region += get_num_groups(0))
        map->second_is_nearer[region] = differs_from_start(dataset, region * REGION_BYTES);
    if (get_group_id(0) == 0) {
        for (uint bit = 2 * BLOCK_BYTES; bit < REGION_BYTES && bit < bytes; bit *= 2)
            map->flipping_bits |= differs_from_start(dataset, bit) ? bit : 0;
    }
}
