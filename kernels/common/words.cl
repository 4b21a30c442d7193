// Operations on words that several hash functions use.

// A GPU has 32-bit registers, and its compilers find the best instructions only if they are given the halves.
DEVICE uint low_half(ulong word)
{
    return ON_CPU ? (uint)word : as_uint2(word).x;
}

DEVICE uint high_half(ulong word)
{
    return ON_CPU ? (uint)(word >> 32) : as_uint2(word).y;
}

DEVICE ulong join(uint low, uint high)
{
    return ON_CPU ? (ulong)high << 32 | low : as_ulong((uint2)(low, high));
}

DEVICE uint swap_bytes(uint word)
{
    return BYTE_PERMUTE ? permute(word, 0, 0x0123) : choose(0x00ff00ff, rotl32(word, 8), rotl32(word, 24));
}

DEVICE ulong rotate_halves(ulong word, uint amount, bool is_aside)
{
#if ON_CPU
    return word << amount | word >> (64 - amount);
#else
    const uint low = amount < 32 ? low_half(word) : high_half(word);
    const uint high = amount < 32 ? high_half(word) : low_half(word);
    if (amount % 32 == 0)
        return join(low, high);
#if NVIDIA_CAPABILITY
    if (is_aside)
        return join(funnel_aside(low, high, amount % 32), funnel_aside(high, low, amount % 32));
#endif
    return join(funnel_left(low, high, amount % 32), funnel_left(high, low, amount % 32));
#endif
}

DEVICE ulong rotl64(ulong word, uint amount)
{
    return rotate_halves(word, amount, false);
}

DEVICE ulong rotl64_aside(ulong word, uint amount)
{
    return rotate_halves(word, amount, true);
}

DEVICE ulong rotr64(ulong word, uint amount)
{
    return rotl64(word, 64 - amount);
}

#define ON_HALVES(function, a, b, c)                                                                         \
    join(function(low_half(a), low_half(b), low_half(c)), function(high_half(a), high_half(b), high_half(c)))

DEVICE ulong xor3_64(ulong a, ulong b, ulong c)
{
    return ON_CPU ? a ^ b ^ c : ON_HALVES(xor3, a, b, c);
}

DEVICE ulong choose64(ulong mask, ulong a, ulong b)
{
    return ON_CPU ? b ^ (mask & (a ^ b)) : ON_HALVES(choose, mask, a, b);
}

DEVICE ulong select64_aside(bool condition, ulong a, ulong b)
{
    return join(select_aside(condition, low_half(a), low_half(b)),
                select_aside(condition, high_half(a), high_half(b)));
}

DEVICE ulong majority64(ulong a, ulong b, ulong c)
{
    return ON_CPU ? choose64(a ^ c, b, a) : ON_HALVES(majority, a, b, c);
}

// The 64-bit word number `index` of a message or digest, in either byte order.
DEVICE ulong load_little(const uint* words, int index)
{
    return join(words[2 * index], words[2 * index + 1]);
}

DEVICE ulong load_big(const uint* words, int index)
{
    return join(swap_bytes(words[2 * index + 1]), swap_bytes(words[2 * index]));
}

DEVICE void store_little(uint* words, int index, ulong value)
{
    words[2 * index] = low_half(value);
    words[2 * index + 1] = high_half(value);
}

DEVICE void store_big(uint* words, int index, ulong value)
{
    store_little(words, index, join(swap_bytes(high_half(value)), swap_bytes(low_half(value))));
}

DEVICE uint4 load_quad(const uint* words, int index)
{
    return (uint4)(words[4 * index], words[4 * index + 1], words[4 * index + 2], words[4 * index + 3]);
}

DEVICE void store_quad(uint* words, int index, uint4 quad)
{
    words[4 * index] = quad.x;
    words[4 * index + 1] = quad.y;
    words[4 * index + 2] = quad.z;
    words[4 * index + 3] = quad.w;
}

#define COPY(target, source, count)                                                                          \
    UNROLL_UP_TO(64)                                                                                         \
    for (int copied = 0; copied < (count); ++copied) {                                                       \
        (target)[copied] = (source)[copied];                                                                 \
    }
