#include "core/tools/audit/jams.h"

#include "core/base/error.h"
#include "core/engine/motion/controls.h"
#include "core/engine/motion/tick.h"
#include "core/engine/sweep/sweep_observer.h"

#include <fmt/ranges.h>

namespace sweepscope::audit {
namespace {

constexpr std::size_t most_jams_tried = 12;
constexpr int escape_ticks = 90;
constexpr std::array compass_points{"north", "north-east", "east", "south-east",
                                    "south", "south-west", "west", "north-west"};
constexpr float degrees_a_point = 360.0f / compass_points.size();

/// From the best for a player to the worst.
enum class Escape : std::uint8_t { Running, Jumping, None };

struct ConfirmedJam {
    MoveResult outcome;
    Body body;
    std::vector<Element> holders;
    Escape escape = Escape::None;
    /// The way out, as a place in compass_points.
    std::size_t way = 0;
};

void game_tick(Stage& stage, Body& body) {
    stage.now += 1 / Scenario{}.tick_rate;
    update_object(stage, body, &body.position);
}

/// Does a player who holds the run key that way, and jumps whenever allowed if `jumps`, get away on to real ground?
bool gets_away(Walker& walker, const Body& jammed, float heading, bool jumps) {
    Body body = jammed;
    Stage stage = walker.stage_of(body);
    face(stage, body, heading);
    hold_keys(stage, body, {Key::Forward, Key::Run});
    try {
        for (int tick = 0; tick < escape_ticks && body.in_cell; ++tick) {
            if (jumps) {
                jump(stage, body, 1);
            }
            const bool was_held = body.has(TransientFlag::StationaryStop); // its next floor is an invented one
            game_tick(stage, body);
            if (body.is_standing() && !was_held &&
                distance(jammed.position, body.position) > 2 * walker.site().radius()) {
                return body.in_cell;
            }
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a sweep with no answer shows no way out
    }
    return false;
}

void find_escape(Walker& walker, ConfirmedJam& jam) {
    for (const Escape escape : {Escape::Running, Escape::Jumping}) {
        for (jam.way = 0; jam.way < compass_points.size(); ++jam.way) {
            if (gets_away(walker, jam.body, degrees_a_point * static_cast<float>(jam.way), escape == Escape::Jumping)) {
                jam.escape = escape;
                return;
            }
        }
    }
}

/// The last two surfaces that a body's sweeps were stopped by, the latest first. A body that is jammed may be held by
/// a sliding normal and test nothing more, so the whole move is watched.
class HolderFinder final : public MotionObserver, public SweepObserver {
public:
    std::vector<Element> holders;

    SweepObserver* sweep_began(const SweepStart& /*start*/, const DynamicObjects& /*objects*/) override { return this; }

    void on_event(const SweepEvent& event, const SweepState& /*state*/) override {
        if (const auto* set = std::get_if<FieldSet>(&event);
            set && set->source && set->field == SweepField::CollisionNormal) {
            std::erase(holders, set->source);
            holders.insert(holders.begin(), set->source);
            holders.resize(std::min<std::size_t>(holders.size(), 2));
        }
    }
};

std::optional<ConfirmedJam> jam_at_game_rate(Walker& walker, Move move) {
    move.at_game_rate = true;
    std::optional<Body> body = walker.stand(move.from);
    if (!body) {
        return std::nullopt;
    }
    HolderFinder finder;
    const MoveResult outcome = walker.carry(*body, move, [](const MoveResult&) { return false; }, &finder);
    if (outcome.ending != Ending::Jammed) {
        return std::nullopt;
    }
    ConfirmedJam jam{outcome, std::move(*body), std::move(finder.holders)};
    find_escape(walker, jam);
    return jam;
}

std::string jam_sentence(const ConfirmedJam& jam) {
    const Move& move = jam.outcome.move;
    const auto point = static_cast<std::size_t>(std::lround(heading_of(move.direction) / degrees_a_point));
    std::vector<std::string> names;
    std::ranges::transform(jam.holders, std::back_inserter(names),
                           [](const Element& holder) { return describe(holder); });
    const std::string_view lead = names.size() == 1 ? "against" : "between";
    const std::string place = names.empty() ? "in the air" : fmt::format("{} {}", lead, fmt::join(names, " and "));
    const std::string way_out =
        jam.escape == Escape::None
            ? "can neither run nor jump out"
            : fmt::format("{} out to the {}",
                          jam.escape == Escape::Running ? "can run" : "cannot run out, but can jump",
                          compass_points.at(jam.way));
    return fmt::format("A mover that {} {} jams {}, where it cannot stand. A player {}.",
                       move.gait == Gait::Walk ? "walks" : "jumps", compass_points.at(point % compass_points.size()),
                       place, way_out);
}

} // namespace

std::optional<Finding> confirm_jam(const Site& site, std::span<const MoveResult* const> jammed) {
    Walker walker(site);
    std::optional<ConfirmedJam> worst;
    const std::size_t tried = std::min(jammed.size(), most_jams_tried);
    for (std::size_t i = 0; i < tried && !(worst && worst->escape == Escape::None); ++i) {
        auto jam = jam_at_game_rate(walker, jammed[i * jammed.size() / tried]->move);
        if (jam && (!worst || jam->escape > worst->escape)) {
            worst = std::move(jam);
        }
    }
    if (!worst) {
        return std::nullopt;
    }
    const MoveResult& outcome = worst->outcome;
    const std::vector<Element>& holders = worst->holders;
    Finding finding{FindingKind::Jam,     worst->escape == Escape::None ? Severity::Warning : Severity::Note,
                    outcome.cell,         outcome.point,
                    jam_sentence(*worst), holders.empty() ? Element::of(outcome.cell) : holders.front()};
    finding.scenario = demonstrate(site, outcome, finding);
    return finding;
}

} // namespace sweepscope::audit
