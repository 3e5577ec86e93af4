#include "core/tools/captures/packet_checks.h"

#include "core/engine/world/land_defs.h"
#include "core/model/trace/trace_recorder.h"
#include "core/tools/captures/packet_objects.h"
#include "core/tools/captures/report_checker.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/explain/why.h"

namespace sweepscope::captures {
namespace {

using explain::metres;
using explain::say;
using explain::Sentence;

/// Nobody runs this far between two reports, so some are missing.
constexpr float longest_leg = 40;
/// Objects farther than this from a report are taken to have no part in it.
constexpr float object_reach = 30;
/// What is left of a jump's or a fall's velocity is gone after this many seconds.
constexpr double settling_seconds = 4;

struct MisfitText {
    std::string_view function;
    std::string_view topic;
};

/// In the order of ReportFaultKind.
constexpr std::array<MisfitText, 7> misfit_texts{
    {{"find_cell_list", "the engine picks another cell than"},
     {"find_placement_position", "the player stands in something solid in"},
     {"step_down", "the player stands above the ground in"},
     {"step_down", "the player stands below the ground in"},
     {"transitional_insert", "the engine blocks the player's way into"},
     {"adjust_offset", "a straight run ends elsewhere in"},
     {"adjust_offset", "a straight run ends elsewhere in"}}};

struct PlayerShape {
    Mover mover;
    /// The capture says how large the player is.
    bool is_known = false;
    /// Empty unless a human stands in.
    std::string stand_in;
};

PlayerShape player_shape(const World& world, const packets::Client& client, double time) {
    const packets::SeenObject* player = client.player_at(time);
    const float scale = player ? player->spawn(*player->at(time)).scale : 1;
    const std::shared_ptr<const Model> own = player ? world.model(player->traits.setup) : nullptr;
    PlayerShape shape{model_mover(own ? *own : *mover_model(world, human_setup), scale), player != nullptr};
    // A client draws creatures elsewhere than the server says, and the server decides who may enter a house.
    shape.mover.flags = {MoverFlag::IsPlayer, MoverFlag::EdgeSlide, MoverFlag::IgnoreCreatures};
    shape.mover.restricted = false;
    shape.mover.state = default_physics_state;
    if (!own) {
        shape.stand_in = player ? fmt::format("A human stands in for the player's Setup {}, which the dats lack.",
                                              player->traits.setup)
                                : "A human stands in for the player, whose Setup is not in the capture.";
    }
    return shape;
}

CellId land_cell_under(const Position& at) {
    return adjust_to_outside(at).value_or(Position{}).cell;
}

/// Where a straight walk to the report began: only forward was held, and the heading stayed.
std::optional<Position> leg_start(WorldView& view, const packets::Client& client, std::size_t index) {
    const packets::PositionReport& report = client.reports[index];
    if (!report.continues_path) {
        return std::nullopt;
    }
    const packets::PositionReport& before = client.reports[index - 1];
    const Position from = before.place.position();
    const Position to = report.place.position();
    const bool went_forward = before.keys_known && (before.keys | Keys{Key::Run}) == Keys{Key::Forward, Key::Run} &&
                              before.stamps.control == report.stamps.control;
    const bool began_on_foot = before.contact && before.kind != packets::MessageKind::Jump && view.cell(from.cell);
    const bool kept_heading = length(from.frame.forward() - to.frame.forward()) < 1e-5f;
    return went_forward && began_on_foot && kept_heading && distance(from, to) <= longest_leg ? std::optional(from)
                                                                                              : std::nullopt;
}

bool was_lately_airborne(const packets::Client& client, std::size_t index) {
    constexpr std::size_t most_reports = 100;
    const double since = client.reports[index].time - settling_seconds;
    for (std::size_t i = index; i-- > 0 && index - i < most_reports && client.reports[i + 1].time >= since;) {
        if (!client.reports[i].contact || client.reports[i].kind == packets::MessageKind::Jump) {
            return true;
        }
    }
    return false;
}

class ReportJudge {
public:
    ReportJudge(RequestRunner& runner, const packets::Client& client, std::size_t index)
        : runner_(runner), client_(client), index_(index), report_(client.reports[index]),
          at_(report_.place.position()), shape_(player_shape(runner.view().world(), client, report_.time)) {}

    Record judge() {
        if (!runner_.view().cell(at_.cell)) {
            return without_cell();
        }
        if (!report_.contact) {
            return record(support_request(shape_.mover, at_),
                          {Agreement::CannotTell, "The client is in the air, or on ground too steep to stand on."});
        }
        from_ = leg_start(runner_.view(), client_, index_);
        ReportChecker checker(runner_, no_objects_, shape_.mover);
        const std::optional<ReportFault> mismatch = run(checker);
        if (mismatch) {
            return judge_mismatch(*mismatch);
        }
        Sentence sentence = "The cell is right, the spot is clear of solids, and the ground is at the same height.";
        if (checker.leg_length() > 0) {
            sentence.then(
                say("A straight run of {} from the last report ends here too.", metres(checker.leg_length())));
        }
        return record(support_request(shape_.mover, at_), {Agreement::Matches, sentence});
    }

private:
    std::optional<ReportFault> run(ReportChecker& checker) const { return checker.run(at_, from_ ? &*from_ : nullptr); }

    /// A land cell's number follows from the coordinates alone.
    Record without_cell() const {
        if (at_.cell.is_land_cell() && !report_.imposed && !is_near_cell(at_, land_cell_under)) {
            return {.verdict = differing(ReportFaultKind::Cell,
                                         fmt::format("The client names cell {}, but its coordinates are in {}.",
                                                     at_.cell, land_cell_under(at_)))};
        }
        return {.verdict = OwnVerdict{Agreement::CannotTell,
                                      fmt::format("The dats lack this part of landblock {}.", at_.cell.landblock())}};
    }

    Record judge_mismatch(const ReportFault& mismatch) {
        const bool objects_matter =
            mismatch.kind == ReportFaultKind::Above || mismatch.kind >= ReportFaultKind::Blocked;
        formats::SuppliedSpawns near;
        if (objects_matter) {
            near = PacketSpawns(client_, report_.time).spawns_near(runner_.view().world(), at_, object_reach);
        }
        if (!near.spawns.empty() && fits_among(near.spawns)) {
            return record(support_request(shape_.mover, at_),
                          {Agreement::Matches, "With the objects that the server sent, every check passes."});
        }
        Sentence sentence = mismatch.sentence;
        if (const std::string doubt = doubt_about(mismatch, near); !doubt.empty()) {
            return record(mismatch.request, {Agreement::CannotTell, sentence.then(doubt)});
        }
        if (mismatch.kind == ReportFaultKind::Solid || mismatch.kind == ReportFaultKind::Blocked) {
            sentence.then(
                explain::explain_trace(trace_sweep(runner_.view(), no_objects_, mismatch.request, {})).sentence);
        }
        return record(mismatch.request, differing(mismatch.kind, sentence));
    }

    bool fits_among(std::span<const Spawn> spawns) const {
        GatheredSpawns gathered;
        for (const Spawn& spawn : spawns) {
            if (!spawn.weenie.has(WeenieFlag::Creature) && spawn.id) {
                gathered.spawns.push_back({spawn});
            }
        }
        const Cast cast = enter_spawns(runner_.view(), std::move(gathered));
        ReportChecker checker(runner_, cast.objects, shape_.mover);
        return !run(checker);
    }

    /// Why the mismatch may be no fault of the engine's. Empty if nothing else accounts for it.
    std::string doubt_about(const ReportFault& mismatch, const formats::SuppliedSpawns& near) const {
        const bool is_drift = mismatch.kind >= ReportFaultKind::Drift;
        if (report_.imposed) {
            return "The server put the player there, so the client did not choose the spot.";
        }
        if (mismatch.kind == ReportFaultKind::RoughDrift) {
            return "The run crosses planes or touches something, so it depends on frame times, which are not recorded.";
        }
        if (is_drift && was_lately_airborne(client_, index_)) {
            return "The player has just landed, and may still be sliding.";
        }
        if (!shape_.is_known && could_be_partial(mismatch)) {
            return "The capture began after the login, so it lacks the player's size and the objects that were there.";
        }
        for (const Lack& lack : near.lacks) {
            if (lack.is_near(from_.value_or(at_), at_, shape_.mover.spheres[0].radius * shape_.mover.scale)) {
                return fmt::format("Something is missing here: {}.", lack.message);
            }
        }
        return (is_drift || mismatch.kind == ReportFaultKind::Above) && has_company(near, is_drift)
                   ? "A creature or a door is close by, and the client may have had it elsewhere than the server says."
                   : "";
    }

    /// Creatures wander between a server's positions, but only one underfoot can carry a player.
    bool has_company(const formats::SuppliedSpawns& near, bool is_drift) const {
        const float reach = is_drift ? 5 + distance(*from_, at_) : 2;
        return std::ranges::any_of(near.spawns, [&](const Spawn& spawn) {
            const bool moves = spawn.weenie.has(WeenieFlag::Creature) || spawn.motion_table;
            const Vec3 offset = at_.get_offset(spawn.position);
            return moves && (is_drift || offset.z < -0.2f) && length(horizontal(offset)) < reach * spawn.scale;
        });
    }

    /// Could an object that the capture lacks, or a player of another size, account for it?
    bool could_be_partial(const ReportFault& mismatch) const {
        constexpr float height_by_size = 0.03f;
        if (mismatch.kind == ReportFaultKind::Solid || mismatch.kind == ReportFaultKind::Blocked) {
            Mover smaller = shape_.mover;
            smaller.scale /= 2;
            ReportChecker checker(runner_, no_objects_, smaller);
            return mismatch.kind == ReportFaultKind::Solid ? !checker.check_clear(at_)
                                                           : checker.walk(*from_, at_).arrived;
        }
        return mismatch.kind == ReportFaultKind::Below ? mismatch.size < height_by_size
                                                       : mismatch.kind != ReportFaultKind::Cell;
    }

    OwnVerdict differing(ReportFaultKind kind, const Sentence& sentence) const {
        const MisfitText& text = misfit_texts.at(static_cast<std::size_t>(kind));
        return {Agreement::Differs, sentence, std::string(text.function), fmt::format("{} {}", text.topic, at_.cell)};
    }

    Record record(const Request& request, OwnVerdict verdict) const {
        verdict.sentence.then(shape_.stand_in);
        verdict.subject = Element::of(at_.cell);
        const formats::RecordedAnswer answer{.cell = at_.cell,
                                             .origin = at_.frame.origin,
                                             .landblock = at_.cell.landblock(),
                                             .tolerance = report_tolerance};
        return {{Reading{request, {}, answer}}, std::move(verdict)};
    }

    RequestRunner& runner_;
    const packets::Client& client_;
    std::size_t index_;
    const packets::PositionReport& report_;
    Position at_;
    std::optional<Position> from_;
    PlayerShape shape_;
    DynamicObjects no_objects_;
};

} // namespace

Record check_report(RequestRunner& runner, const packets::Client& client, std::size_t index) {
    return ReportJudge(runner, client, index).judge();
}

} // namespace sweepscope::captures
