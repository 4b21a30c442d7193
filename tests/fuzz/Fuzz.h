#pragma once

#include <QString>

#include <cstdlib>

namespace rookery {

/// Each fuzzer defines this.
void fuzz(const QByteArray& input);

inline void require(bool holds)
{
    if (!holds)
        std::abort();
}

inline bool isPlain(const QString& text)
{
    return std::ranges::none_of(text,
                                [](QChar character) { return character.category() == QChar::Other_Control; });
}

} // namespace rookery

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's entry point.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    rookery::fuzz(QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray());
    return 0;
}
