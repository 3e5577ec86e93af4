#include "core/model/scenario/embedded_records.h"

#include "core/base/error.h"
#include "core/engine/dat/deflate.h"

#include <nlohmann/json.hpp>

extern "C" {
#include <b64/cdecode.h>
#include <b64/cencode.h>
}

namespace sweepscope {
namespace {

constexpr std::size_t embedded_count_limit = 1'000'000;

std::string to_base64(std::string_view bytes) {
    std::string text(2 * bytes.size() + 8, '\0');
    base64_encodestate state;
    base64_init_encodestate(&state);
    const auto size = base64_encode_block(bytes.data(), static_cast<int>(bytes.size()), text.data(), &state);
    text.resize(size + base64_encode_blockend(text.data() + size, &state));
    std::erase(text, '\n');
    return text;
}

std::string read_inflated(const formats::JsonField& field, std::size_t size) {
    const std::string& text = field.as_string();
    std::string bytes(text.size() + 1, '\0');
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes.resize(base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state));
    // The library passes over letters that are not digits.
    if (!to_base64(bytes).starts_with(text)) {
        field.fail("it is not base64");
    }
    return field.blaming([&] { return dat::inflated(bytes, size); });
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
