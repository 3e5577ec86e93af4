#include "core/model/scenario/embedded_records.h"

#include "core/base/error.h"
#include "core/engine/dat/deflate.h"

#include <nlohmann/json.hpp>

namespace sweepscope {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t embedded_count_limit = 1'000'000;

std::string to_base64(std::string_view bytes) {
    std::string text;
    std::uint32_t bits = 0;
    int held = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<std::uint8_t>(byte);
        for (held += 8; held >= 6; held -= 6) {
            text += base64_digits[bits >> (held - 6) & 63];
        }
    }
    if (held > 0) {
        text += base64_digits[bits << (6 - held) & 63];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::string read_base64(const formats::JsonField& field) {
    const std::string_view text = field.as_string();
    std::string bytes;
    std::uint32_t bits = 0;
    int held = 0;
    for (const char letter : text.substr(0, text.find_last_not_of('=') + 1)) {
        const std::size_t digit = base64_digits.find(letter);
        if (digit == std::string_view::npos) {
            field.fail("it is not base64");
        }
        bits = bits << 6 | static_cast<std::uint32_t>(digit);
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes.push_back(static_cast<char>(bits >> held));
        }
    }
    return bytes;
}

std::string read_inflated(const formats::JsonField& field, std::size_t size) {
    const std::string stream = read_base64(field);
    try {
        return dat::inflated(stream, size);
    } catch (const Error& error) {
        field.fail(error.what());
    }
}

} // namespace

std::shared_ptr<const dat::MemorySource> read_embedded_records(const formats::JsonField& field,
                                                               const std::string& name) {
    auto source = std::make_shared<dat::MemorySource>(name);
    std::size_t total = 0;
    for (const formats::JsonField& item : field.items(embedded_count_limit)) {
        item.allow_only({"dat", "id", "size", "zlib"});
        const dat::RecordKey key{item["dat"].as_enum<dat::Kind>(), item["id"].as_id<DatId>()};
        const auto size = static_cast<std::size_t>(item["size"].as_integer(0, embedded_size_limit));
        total += size;
        if (total > embedded_size_limit) {
            item.fail(fmt::format("the records come to more than the limit of {} MiB", embedded_size_limit >> 20));
        }
        if (source->contains(key.kind, key.id)) {
            item.fail(fmt::format("record {} is given twice", key.id));
        }
        source->put(key, read_inflated(item["zlib"], size));
    }
    return source;
}

formats::Json write_embedded_records(const dat::MemorySource& source) {
    auto list = formats::Json::array();
    for (const auto& [key, record] : source.records()) {
        list.push_back({{"dat", name_of(key.kind)},
                        {"id", to_string(key.id)},
                        {"size", record.size()},
                        {"zlib", to_base64(dat::deflated(record))}});
    }
    return list;
}

} // namespace sweepscope
