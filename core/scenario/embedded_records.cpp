#include "core/scenario/embedded_records.h"

#include "core/base/error.h"

#include <nlohmann/json.hpp>
#include <zlib.h>

#include <algorithm>

namespace sweepscope {
namespace {

using Bytes = std::vector<Bytef>;

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t embedded_count_limit = 1'000'000;
constexpr std::size_t greatest_deflate_ratio = 1032;

std::string to_base64(const Bytes& bytes) {
    std::string text;
    std::uint32_t bits = 0;
    int held = 0;
    for (const Bytef byte : bytes) {
        bits = bits << 8 | byte;
        for (held += 8; held >= 6; held -= 6) {
            text += base64_digits[bits >> (held - 6) & 63];
        }
    }
    if (held > 0) {
        text += base64_digits[bits << (6 - held) & 63];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

Bytes read_base64(const formats::JsonField& field) {
    const std::string_view text = field.as_string();
    Bytes bytes;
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
            bytes.push_back(static_cast<Bytef>(bits >> held));
        }
    }
    return bytes;
}

Bytes deflated(const std::string& record) {
    uLongf size = compressBound(static_cast<uLong>(record.size()));
    Bytes bytes(size);
    if (compress2(bytes.data(), &size, reinterpret_cast<const Bytef*>(record.data()), static_cast<uLong>(record.size()),
                  Z_BEST_COMPRESSION) != Z_OK) {
        fail("there is not enough memory to compress a record");
    }
    bytes.resize(size);
    return bytes;
}

std::string read_inflated(const formats::JsonField& field, std::size_t size) {
    const Bytes bytes = read_base64(field);
    std::string record(std::min(size, bytes.size() * greatest_deflate_ratio), '\0');
    auto made = static_cast<uLongf>(record.size());
    if (uncompress(reinterpret_cast<Bytef*>(record.data()), &made, bytes.data(), static_cast<uLong>(bytes.size())) !=
            Z_OK ||
        made != size) {
        field.fail(fmt::format("it is damaged: it does not inflate to the {} bytes stated", size));
    }
    return record;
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
                        {"zlib", to_base64(deflated(record))}});
    }
    return list;
}

} // namespace sweepscope
