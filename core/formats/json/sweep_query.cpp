#include "core/formats/json/sweep_query.h"

#include "core/formats/json/json_schema.h"
#include "core/formats/json/recorded_answer_json.h"
#include "core/formats/json/value_schemas.h"
#include "core/formats/location/place.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace sweepscope::formats {

SweepRequest read_sweep_request(const JsonField& query) {
    auto request = schema::read<SweepRequest>(query.lenient());
    for (const auto& [key, position] : {std::pair{"from", &request.from}, {"to", &request.to}}) {
        if (!is_settled(*position) && query[key].is_string()) {
            query[key].fail("a query needs a cell and an origin, not map coordinates");
        }
    }
    return request;
}

Json to_json(const SweepRequest& request) {
    Json json{{"mover", to_json(request.mover)}, {"from", to_json(request.from)}, {"to", to_json(request.to)}};
    if (request.contact) {
        json["contact"] = to_json(*request.contact);
    }
    if (request.last_contact) {
        json["lastContact"] = to_json(*request.last_contact);
    }
    if (request.sliding) {
        json["sliding"] = to_json(*request.sliding);
    }
    json["stationaryFall"] = request.stationary_fall;
    return json;
}

PlacementRequest read_placement_request(const JsonField& query) {
    const auto slide = query.find("slide");
    const auto no_loading = query.find("doNotLoadCells");
    return {schema::read<Mover>(query["mover"].lenient()), read_position(query["to"]), !slide || slide->as_bool(),
            no_loading && no_loading->as_bool()};
}

Json to_json(const PlacementRequest& request) {
    Json json{{"mover", to_json(request.mover)}, {"to", to_json(request.at)}, {"slide", request.slide}};
    if (request.do_not_load_cells) {
        json["doNotLoadCells"] = true;
    }
    return json;
}

bool is_listed_call(Call call) {
    using enum Call;
    constexpr std::array listed{TransitionalInsert, InsertIntoCell, CheckOtherCells, ValidateTransition,
                                BspFindCollisions,  SlideSphere,    StepUpSlide,     PrecipiceSlide,
                                CliffSlide,         StepUp,         StepDown,        CheckWalkable,
                                EdgeSlide};
    return std::ranges::find(listed, call) != listed.end();
}

void AnswerRecorder::on_event(const SweepEvent& event, const SweepState& state) {
    if (const auto* entered = std::get_if<CallEntered>(&event); entered && is_listed_call(entered->call)) {
        ++depth_;
    }
    const auto* returned = std::get_if<CallReturned>(&event);
    if (!returned || !is_listed_call(returned->call)) {
        return;
    }
    const SpherePath& path = state.path;
    CallRecord& call = calls.emplace_back(CallRecord{--depth_, returned->call, false, path.check_pos.frame.origin});
    if (returned->answer) {
        call.result = *returned->answer;
    } else {
        call.result = *returned->state;
    }
    if (returned->call == Call::TransitionalInsert) {
        last_insert_ = *returned->state;
    } else if (returned->call == Call::ValidateTransition) {
        steps.push_back({last_insert_, *returned->state,
                         path.curr_cell ? std::optional(path.curr_pos.cell) : std::nullopt,
                         path.curr_pos.frame.origin});
    }
}

Json to_json(const SweepResult& result) {
    return to_json(recorded_answer_of(result));
}

Json answer_sweep(Sweeper& sweeper, const SweepRequest& request, const DynamicObjects& objects, bool with_calls) {
    AnswerRecorder recorder;
    RecordedAnswer answer = recorded_answer_of(sweeper.sweep(request, objects, &recorder), recorder);
    if (!with_calls) {
        answer.calls.reset();
    }
    return to_json(answer);
}

} // namespace sweepscope::formats
