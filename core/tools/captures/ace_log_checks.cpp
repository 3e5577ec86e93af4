#include "core/tools/captures/ace_log_checks.h"

#include "core/engine/rules/needed_switches.h"
#include "core/engine/world/locate.h"
#include "core/formats/content/ace_placing.h"
#include "core/formats/content/weenie_spawn.h"
#include "core/formats/content/world_database.h"
#include "core/formats/location/place.h"
#include "core/tools/captures/record_detail.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/explain/server_comparison.h"
#include "core/tools/explain/why.h"

namespace sweepscope::captures {
namespace {

using formats::AceEvent;
using formats::AceIncident;

/// Empty for an incident that physics decided.
std::string_view server_rule_of(AceEvent event) {
    switch (event) {
    case AceEvent::TooFast:
        return "ACE refused this position for being too far from the last. That check ignores time and walls, and "
               "makes no sweep.";
    case AceEvent::BadCrossing:
        return "ACE refuses a move from indoors in one landblock to indoors in another. It makes no sweep, and sends "
               "no correction.";
    case AceEvent::TooHigh:
        return "ACE found the player over 10 m above the last ground, too long after a jump, and put them back. It "
               "makes no sweep for that.";
    case AceEvent::TooFar:
        return "ACE makes no sweep for a move of over one landblock.";
    default:
        return {};
    }
}

std::shared_ptr<const formats::Weenie> weenie_of(const AceIncident& incident, const formats::WorldDatabase* database) {
    formats::Wcid wcid = incident.wcid;
    if (database && wcid == 0 && incident.guid) {
        for (const formats::Instance& instance :
             database->instances_in(*formats::landblock_of_guid(incident.guid)).instances) {
            wcid = instance.guid == incident.guid ? instance.wcid : wcid;
        }
    }
    return database && wcid != 0 ? database->weenie(wcid) : nullptr;
}

class IncidentCheck {
public:
    IncidentCheck(const AceIncident& incident, const RecordContext& context)
        : incident_(incident), context_(context), weenie_(weenie_of(incident, context.world.opened()->database.get())) {
    }

    Record run() {
        if (incident_.is_spawn() && (!weenie_ || !formats::setup_of(*weenie_))) {
            return {.verdict = OwnVerdict{.sentence = unknown_weenie_text()}};
        }
        reading_ = {request(), context_.world.surroundings(std::nullopt)};
        OwnVerdict verdict{.reading_is_exact = true};
        if (const std::string_view rule = server_rule_of(incident_.event); !rule.empty()) {
            verdict.sentence = std::string(rule);
            add_story(verdict, context_.runner);
        } else if (incident_.event == AceEvent::Location) {
            const bool fits = !fails(context_.runner);
            verdict.agreement = fits ? Agreement::Matches : Agreement::CannotTell;
            verdict.sentence =
                fits ? "A human fits here." : "A human does not fit here, but the log does not say what stood there.";
            add_story(verdict, context_.runner);
        } else {
            judge_failure(verdict);
        }
        return {{std::move(reading_)}, std::move(verdict)};
    }

private:
    std::string unknown_weenie_text() const {
        if (incident_.event == AceEvent::SpawnDiscarded) {
            return "ACE discarded a spawn because placing pushed it into another landblock. To place it again, give "
                   "SQL that has its instance.";
        }
        return fmt::format("To place weenie {}, give SQL that has it and its Setup.", incident_.wcid);
    }

    Mover mover(const World& world) const {
        if (!weenie_ || !formats::setup_of(*weenie_)) {
            return human_mover();
        }
        Spawn spawn = formats::make_spawn({.guid = incident_.guid, .wcid = weenie_->wcid, .cell = incident_.from.cell},
                                          weenie_.get());
        Mover own = object_mover(make_object(world, spawn));
        own.flags.set(MoverFlag::EdgeSlide, !incident_.is_spawn() && own.state.has(PhysicsFlag::EdgeSlide));
        return own;
    }

    Request request() const {
        WorldView& view = context_.runner.view();
        const Mover body = mover(view.world());
        const Position from =
            formats::is_settled(incident_.from) ? incident_.from : formats::settle(view, incident_.from);
        if (incident_.is_spawn() || incident_.event == AceEvent::Location) {
            const Position repaired = formats::with_cell_repaired(view, from);
            view.require_cell(repaired.cell);
            return PlacementRequest{
                body, adjust_position(view, repaired, body.spheres[0].center * body.scale).value_or(repaired)};
        }
        view.require_cell(from.cell);
        const DynamicObjects& objects =
            context_.runner.objects(context_.world.surroundings(std::nullopt), from.cell.landblock());
        return standing_request(context_.runner.sweeper(), objects, body, from, incident_.to);
    }

    // ACE's own sweep fails when a mover presses on a wall that it met in the tick before. The log does not have that
    // tick, so meeting the wall is what can be reproduced.
    bool fails(RequestRunner& runner) const {
        const SweepResult& result = runner.run(reading_.request, reading_.surroundings);
        switch (incident_.event) {
        case AceEvent::MoveFailed:
            return severity(result.summary) >= severity(TransitionState::Slid);
        case AceEvent::MoveLeftCells:
            return !result.in_cell;
        case AceEvent::Location:
            return !result.ok || result.summary == TransitionState::Slid;
        default:
            return !result.ok || !result.in_cell || result.position.cell.landblock() != incident_.from.cell.landblock();
        }
    }

    void judge_failure(OwnVerdict& verdict) const {
        const Rules& rules = context_.world.options().rules;
        if (fails(context_.runner)) {
            verdict.agreement = Agreement::Matches;
            add_story(verdict, context_.runner);
            return;
        }
        const Rules ace = rules == Rules{} ? formats::server_rules() : with_deviation(rules, "ace");
        RequestRunner server(context_.world.opened(), ace);
        if (!fails(server)) {
            verdict.sentence = "It does not fail here under ACE's rules either. Something that the log does not show, "
                               "such as a creature, may have been in the way.";
            return;
        }
        verdict.agreement = Agreement::Differs;
        if (!context_.verdict_only) {
            blame_switches(verdict, needed_switches(rules, ace, [this](const Rules& some) {
                               RequestRunner runner(context_.world.opened(), some);
                               return fails(runner);
                           }));
            add_story(verdict, server);
        }
    }

    void blame_switches(OwnVerdict& verdict, const SwitchNames& switches) const {
        verdict.explained_by = {switches};
        verdict.function = find_deviation(switches.at(0))->function;
        verdict.topic =
            incident_.is_spawn() ? "ACE fails to place what retail places" : "ACE fails a move that retail makes";
        verdict.sentence = explain::say("It fails on ACE alone, because of {}.", to_string(switches));
    }

    void add_story(OwnVerdict& verdict, RequestRunner& runner) const {
        if (context_.verdict_only || distance(incident_.from, incident_.to) > landblock_length) {
            return;
        }
        const explain::Explanation story = explain::explain_trace(trace_reading(runner, reading_));
        verdict.subject = story.cause;
        if (weenie_) {
            verdict.sentence.then(fmt::format("It is {} (wcid {}).", excerpt(weenie_->label()), weenie_->wcid));
        } else if (!incident_.by_player && incident_.event != AceEvent::Location) {
            verdict.sentence.then("The log does not say what moved, so a human stands in.");
        }
        verdict.sentence.then(story.sentence);
        if (incident_.event == AceEvent::SpawnDiscarded) {
            verdict.sentence.then("ACE discards a spawn that ends in another landblock.");
        } else if (incident_.by_player && server_rule_of(incident_.event).empty()) {
            verdict.sentence.then(std::string(explain::ace_adopts_position));
        }
    }

    const AceIncident& incident_;
    const RecordContext& context_;
    std::shared_ptr<const formats::Weenie> weenie_;
    Reading reading_;
};

} // namespace

Record record_of(const AceIncident& incident, const RecordContext& context) {
    return IncidentCheck(incident, context).run();
}

} // namespace sweepscope::captures
