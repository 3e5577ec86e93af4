#include "core/base/encoding.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>

namespace sweepscope {

std::optional<std::string> why_compressed(std::string_view head) {
    constexpr auto packers = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"\x1F\x8B", "gzip"},
        {"PK\x03\x04", "zip"},
        {"\x28\xB5\x2F\xFD", "zstd"},
        {"\3757zXZ", "xz"},
        {"7z\xBC\xAF", "7-Zip"},
        {"Rar!\x1A", "RAR"},
        {"\x04\x22\x4D\x18", "LZ4"},
        {"BZh", "bzip2"},
    });
    for (const auto& [magic, name] : packers) {
        if (head.starts_with(magic)) {
            return fmt::format("it is compressed with {}; unpack it first", name);
        }
    }
    return std::nullopt;
}

std::optional<std::string> why_binary(std::string_view text) {
    if (auto cause = why_compressed(text)) {
        return cause;
    }
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        return "it is not valid text: it starts as UTF-16 and does not go on so";
    }
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        return fmt::format("it is not text: byte {} is zero, as in a binary file or UTF-16 with no byte-order mark",
                           zero + 1);
    }
    return std::nullopt;
}

std::optional<std::string> why_not_text(std::string_view text) {
    if (auto cause = why_binary(text)) {
        return cause;
    }
    const auto invalid = utf8::find_invalid(text.begin(), text.end());
    if (invalid == text.end()) {
        return std::nullopt;
    }
    const auto line = std::count(text.begin(), invalid, '\n') + 1;
    return fmt::format("it is not valid text: the byte 0x{:02X}{} is not UTF-8; save it as UTF-8",
                       static_cast<unsigned char>(*invalid), line > 1 ? fmt::format(" in line {}", line) : "");
}

std::string from_latin1(std::string_view text) {
    std::string result;
    for (const char byte : text) {
        utf8::append(static_cast<unsigned char>(byte), std::back_inserter(result));
    }
    return result;
}

} // namespace sweepscope
