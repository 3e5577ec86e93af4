// OpenAC's resolve captures. A record leaves open its era and its spheres, so it has several readings.
#include "core/formats/openac/resolve_sweep.h"
#include "core/tools/captures/json_lines.h"

#include <algorithm>

namespace sweepscope::captures {
namespace {

using formats::Era;
using formats::ResolveRecord;

bool is_resolve_line(std::string_view line) {
    return line.find(R"("input")") != std::string_view::npos &&
           (line.find(R"("currentpos")") != std::string_view::npos ||
            line.find(R"("current_pos")") != std::string_view::npos);
}

// `offset` is where the landblock of the start cell lies in the client frame.
formats::RecordedAnswer resolve_answer(const ResolveRecord& record, const Vec3& offset, double tolerance) {
    const formats::ResolveResult& result = record.result;
    const CellId cell = result.cell ? result.cell : record.input.cell;
    formats::RecordedAnswer answer{.cell = result.cell,
                                   .origin = result.position - (offset + block_offset(record.input.cell, cell)),
                                   .landblock = cell.landblock(),
                                   .tolerance = tolerance};
    answer.collision_normal.emplace(result.collision_normal);
    // Floats grow coarse far from the client's centre.
    answer.origin_slack = 2 * std::numeric_limits<float>::epsilon() * std::max(std::abs(offset.x), std::abs(offset.y));
    // Retail discards a sweep that fails, and OpenAC reports it as no movement and no normal.
    answer.may_be_failure = result.cell == record.input.cell && !result.collision_normal &&
                            length(result.position - record.input.current) <= tolerance + answer.origin_slack;
    return answer;
}

// The likeliest first. An early client always built its spheres from the recorded radius and height.
std::vector<Mover> possible_movers(const Mover& built, const formats::ResolveInput& input, Era era) {
    std::vector<Mover> movers;
    for (const auto& mover : {formats::as_scaled_character(built, input), formats::with_human_spheres(built, input)}) {
        if (mover) {
            movers.push_back(*mover);
        }
    }
    movers.insert(era == Era::Early ? movers.begin() : movers.end(), built);
    return movers;
}

std::vector<Era> possible_eras(const ResolveRecord& record, const ReplayOptions& options) {
    if (const auto chosen = options.choices.find("era"); chosen != options.choices.end()) {
        return {from_name<Era>(chosen->second).value_or(Era::Current)};
    }
    const Era likely = formats::likely_era(record);
    return {likely, likely == Era::Early ? Era::Current : Era::Early};
}

Record resolve_readings(const ResolveRecord& resolve, const RecordContext& context) {
    const Vec3 offset = formats::client_offset(context.runner.view(), resolve.input.cell, resolve.input.current);
    Reading reading{.surroundings = context.world.surroundings_at(resolve.tick),
                    .answer = resolve_answer(resolve, offset, context.world.options().tolerance),
                    .carries_walkable =
                        resolve.input.on_ground && resolve.before && resolve.before->walkable_plane.valid};
    Record record;
    for (const Era era : possible_eras(resolve, context.world.options())) {
        SweepRequest request = formats::to_sweep_request(resolve, era, offset);
        for (const Mover& mover : possible_movers(request.mover, resolve.input, era)) {
            request.mover = mover;
            reading.request = request;
            reading.assumed = {"era", name_of(era)};
            if (std::ranges::count(record.readings, reading.request, &Reading::request) == 0) {
                record.readings.push_back(reading);
            }
        }
    }
    return record;
}

// The remembered polygon outlasts the contact, so it is trusted to be in the contact's cell only while they agree.
std::optional<formats::StandInFloor> floor_of(const std::optional<formats::ResolveBody>& body) {
    constexpr float same_plane = 0.01f;
    if (!body || !body->walkable_plane.valid || !body->contact.valid || body->walkable_vertices.size() < 3) {
        return std::nullopt;
    }
    const Contact& contact = body->contact.value;
    const auto on_contact = [&](const Vec3& corner) {
        return std::abs(contact.plane.distance(corner)) <= same_plane && length(corner) < 1e6f;
    };
    if (!std::ranges::all_of(body->walkable_vertices, on_contact)) {
        return std::nullopt;
    }
    return formats::StandInFloor{contact.cell, body->walkable_vertices};
}

std::optional<StatedRecord> read_resolve_line(const simdjson::dom::element& object) {
    if (!has_key(object, "input")) {
        return std::nullopt;
    }
    ResolveRecord record = formats::read_resolve_record(object);
    StatedRecord stated{
        entry_of(formats::to_sweep_request(record, Era::Early, zero_vector), resolve_answer(record, zero_vector, 0))};
    stated.entry.tick = record.tick;
    for (const auto& floor : {floor_of(record.before), floor_of(record.after)}) {
        if (floor) {
            stated.floors.push_back(*floor);
        }
    }
    stated.make_record = [record = std::move(record)](const RecordContext& context) {
        return resolve_readings(record, context);
    };
    return stated;
}

} // namespace

extern const CaptureFormat openac_capture_format{
    .patterns = "*.jsonl", .recognises_line = is_resolve_line, .read_line = read_resolve_line};

} // namespace sweepscope::captures
