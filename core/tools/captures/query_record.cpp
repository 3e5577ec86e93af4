// Other engines leave keys out of an answer, add their own, and spell ids as numbers. None of that is a difference.
#include "core/base/error.h"
#include "core/formats/json/sweep_query.h"
#include "core/tools/captures/record.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace sweepscope::captures {
namespace {

using formats::Json;
using formats::JsonField;

using Tidy = Json (*)(const JsonField&);

struct AnswerKey {
    std::string_view name;
    Tidy tidy;
};

Json as_written(const JsonField& field) {
    return field.json();
}

Json tidy_members(const JsonField& field, std::initializer_list<AnswerKey> keys) {
    Json tidied = Json::object();
    for (const AnswerKey& key : keys) {
        if (const auto member = field.find(key.name)) {
            tidied[std::string(key.name)] = key.tidy(*member);
        } else if (field.json().contains(key.name)) {
            tidied[std::string(key.name)] = nullptr;
        }
    }
    return tidied;
}

Json tidy_items(const JsonField& field, Tidy tidy) {
    Json tidied = Json::array();
    std::ranges::transform(field.items(), std::back_inserter(tidied), tidy);
    return tidied;
}

Json tidy_id(const JsonField& field) {
    return to_hex(field.as_bits());
}

// A mover in no cell has null, which engines also write as 0. A contact's cell really can be 0.
Json tidy_id_or_none(const JsonField& field) {
    return field.as_bits() == 0 ? Json() : tidy_id(field);
}

Json tidy_bool(const JsonField& field) {
    return field.json().is_number() ? field.as_integer(0, 1) == 1 : field.as_bool();
}

Json tidy_state(const JsonField& field) {
    return name_of(field.is_string() ? field.as_enum<TransitionState>()
                                     : static_cast<TransitionState>(field.as_integer(1, 4)));
}

Json tidy_position(const JsonField& field) {
    return tidy_members(field, {{"cell", tidy_id_or_none}, {"origin", as_written}});
}

Json tidy_contact(const JsonField& field) {
    return tidy_members(field, {{"plane", as_written}, {"cell", tidy_id}, {"water", tidy_bool}});
}

Json tidy_hits(const JsonField& field) {
    Json ids = tidy_items(field, tidy_id_or_none);
    auto& list = ids.get_ref<Json::array_t&>();
    std::erase(list, Json()); // statics, which have no id
    std::ranges::sort(list, std::less{});
    list.erase(std::ranges::unique(list, std::equal_to{}).begin(), list.end());
    return ids;
}

Json tidy_steps(const JsonField& field) {
    return tidy_items(field, [](const JsonField& step) {
        return tidy_members(
            step, {{"insert", tidy_state}, {"state", tidy_state}, {"cell", tidy_id_or_none}, {"origin", as_written}});
    });
}

// An answer has no steps for a placement, and a key that is null there says that nothing was logged.
void drop_unlogged(Json& expect, bool placement) {
    for (const char* key :
         {"ok", "position", "hitEnvironment", "hitObjects", "stationaryFall", "steps", "calls", "error"}) {
        if (expect.contains(key) && expect[key].is_null()) {
            expect.erase(key);
        }
    }
    if (placement) {
        expect.erase("steps");
        expect.erase("calls");
    }
}

Json tidy_answer(const JsonField& field, bool placement) {
    Json expect = tidy_members(field, {{"error", as_written},
                                       {"ok", tidy_bool},
                                       {"position", tidy_position},
                                       {"contact", tidy_contact},
                                       {"sliding", as_written},
                                       {"collisionNormal", as_written},
                                       {"hitEnvironment", tidy_bool},
                                       {"hitObjects", tidy_hits},
                                       {"stationaryFall", as_written},
                                       {"steps", tidy_steps},
                                       {"calls", as_written}});
    drop_unlogged(expect, placement);
    if (expect.empty()) {
        field.fail(R"(has none of the keys of an answer, such as "position")");
    }
    if (expect.contains("calls") && !expect["calls"].is_array()) {
        field["calls"].fail("expected an array");
    }
    return expect;
}

} // namespace

QueryRecord read_query_record(const JsonField& line) {
    if (!line.find("to") && (line.find("ticks") || !line.find("mover"))) {
        fail("only sweep, trace and place queries can be replayed");
    }
    QueryRecord record;
    if (const auto name = line.find("name")) {
        record.name = name->is_string() ? name->as_string() : formats::to_line(name->json());
    }
    if (const auto scene = line.find("scene")) {
        record.scene = scene->as_string();
    }
    if (const auto tick = line.find("tick"); tick && tick->json().is_number_integer()) {
        record.tick = tick->json().get<std::int64_t>();
    }
    const bool placement = !line.find("from");
    record.request = placement ? Request(formats::read_placement_request(line)) : formats::read_sweep_request(line);
    record.expect = std::make_shared<Json>(tidy_answer(line["expect"], placement));
    return record;
}

} // namespace sweepscope::captures
