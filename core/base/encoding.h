// Telling text from bytes that are not text, so that those are never reported as a syntax error.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sweepscope {

/// "it is compressed with gzip; unpack it first", by the first bytes of a file.
std::optional<std::string> why_compressed(std::string_view head);

/// Given what decode_text made of a file or its head: the same, or that it is binary.
/// None for text, even in an old encoding.
std::optional<std::string> why_binary(std::string_view text);

/// The same, or else the first byte that is not UTF-8 and its line. A reader that has failed asks this for the cause.
std::optional<std::string> why_not_text(std::string_view text);

/// As UTF-8.
std::string from_latin1(std::string_view text);

} // namespace sweepscope
