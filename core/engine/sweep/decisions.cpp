#include "core/engine/sweep/decisions.h"

#include <algorithm>
#include <array>

namespace sweepscope {
namespace {

constexpr ReasonTraits hit{.hit = true, .telling = true};
constexpr ReasonTraits notable{.telling = true};
constexpr ReasonTraits routine{.routine = true, .telling = true};
constexpr ReasonTraits passed_over{.routine = true};
constexpr ReasonTraits near_miss{};

struct ReasonRow {
    Reason reason;
    std::string_view name;
    ReasonTraits traits;
    std::string_view pattern;
};

constexpr auto reason_table = std::to_array<ReasonRow>({
    {Reason::NoMovement, "no movement", notable, "the move has no length, so nothing is tested"},
    {Reason::BentAlongWall, "bent along wall", notable,
     "the move is bent along the wall met before ({normal}), and keeps {value} of {limit}"},
    {Reason::BentAlongCrease, "bent along crease", notable,
     "the move is bent along the foot of the wall met before ({normal}), and keeps {value} of {limit}"},
    {Reason::BentAlongGround, "bent along ground", routine, "the move is bent to follow the {slope} slope"},
    {Reason::FootLifted, "foot lifted", routine, "the foot had sunk into its contact plane, and is raised {value}"},
    {Reason::CancelledByWall, "cancelled by wall", notable,
     "the sliding normal ({vector}) cancels the whole {limit} move, so nothing is tested"},
    {Reason::TooShortToMove, "too short to move", notable,
     "the move of {value} is shorter than the least that counts, {limit}"},
    {Reason::EndedByFirstHit, "ended by first hit", notable, "a PathClipped mover ends its sweep at its first hit"},
    {Reason::EndedByStationaryFall, "ended by stationary fall", notable, "a stationary fall ends the sweep"},
    {Reason::Refused, "refused", notable, "the sub-step is undone, and the mover stays where it was"},
    {Reason::VelocityKilled, "velocity killed", notable, "the mover's velocity is set to zero"},
    {Reason::ContactRegained, "contact regained", notable,
     "the last known ground is {value} from the foot's centre, within {limit}, so contact is kept"},
    {Reason::StationaryFall, "stationary fall", notable,
     "the mover got nowhere, which counts as stationary fall {count} of 3"},
    {Reason::FloorInvented, "floor invented", notable,
     "the fall made no progress three times, so the mover is given an invisible level floor"},
    {Reason::Untested, "untested", notable, "the mover is in no cell, so nothing is tested"},
    {Reason::NoCell, "no cell", notable, "the position is outside every cell"},
    {Reason::EnteredCell, "entered cell", notable, "the foot's centre is now in {element}"},
    {Reason::LeftAllCells, "left all cells", notable,
     "no cell holds the foot's centre, so the mover has left the level and nothing more is tested"},
    {Reason::ProbeLeftAllCells, "probe left all cells", notable,
     "no ground is found before the probe leaves the last cell"},
    {Reason::OffTheMap, "off the map", notable, "the move leads off the edge of the world"},
    {Reason::RestrictionUnknown, "restriction unknown", hit,
     "{element} is restricted by an object that is not spawned, which bars every player"},
    {Reason::RestrictionRefused, "restriction refused", hit,
     "{element} is restricted, and its owner does not admit this player"},
    {Reason::SkippedByRules, "skipped by rules", passed_over, "a switch that is on leaves out the test of {element}"},
    {Reason::NotOverCell, "not over cell", passed_over, "the foot is not over this land cell"},
    {Reason::OpenSea, "open sea", hit, "{element} is open sea, which is a wall"},
    {Reason::Wading, "wading", passed_over, "the water here lets the mover sink {value} below the terrain"},
    {Reason::AboveTerrain, "above terrain", passed_over, "{sphere} is {value} above {element}"},
    {Reason::OnTerrain, "on terrain", routine, "{sphere} rests on {element}"},
    {Reason::TerrainTooSteep, "terrain too steep", notable,
     "{element} slopes {value slope}, steeper than the walkable {limit slope}"},
    {Reason::LiftedOntoTerrain, "lifted onto terrain", routine,
     "{sphere} had sunk into {element}, and is lifted {value}"},
    {Reason::ViewerUnderTerrain, "viewer under terrain", passed_over,
     "the camera began indoors, so it may stay below {element}"},
    {Reason::EtherealAndIgnored, "ethereal and ignored", passed_over,
     "{element} has Ethereal and IgnoreCollisions, so it is not tested"},
    {Reason::ViewerPassesCreature, "viewer passes creature", passed_over,
     "{element} is a creature, and the camera passes through creatures"},
    {Reason::EtherealInProbe, "ethereal in probe", passed_over, "{element} counts as ethereal, so it is no ground"},
    {Reason::PlayersPass, "players pass", passed_over,
     "{element} is a player, and players pass through each other unless both are PK, both are "
     "PK-lite or one is impenetrable"},
    {Reason::MissileExempt, "missile exempt", passed_over,
     "{element} is a missile, and nothing collides with a missile"},
    {Reason::NoShapes, "no shapes", passed_over, "{element} has no physics BSP, cylspheres or spheres"},
    {Reason::OutsideBounds, "outside bounds", passed_over,
     "the mover is {value} outside the bounding sphere of {element}"},
    {Reason::ForgivenEthereal, "forgiven ethereal", notable,
     "{element} counts as ethereal, so the touch is recorded but does not block"},
    {Reason::ForgivenCreature, "forgiven creature", notable,
     "{element} is a creature and the mover has IgnoreCreatures, so the touch does not block"},
    {Reason::Missed, "missed", passed_over, "the mover misses {element} by {value}"},
    {Reason::Overlaps, "overlaps", hit, "{sphere} overlaps {obstacle}"},
    {Reason::CenterInSolid, "center in solid", hit, "the centre of {sphere} is inside {obstacle}"},
    {Reason::Supports, "supports", routine, "{element} is under the middle of the foot"},
    {Reason::Settled, "settled", routine, "{sphere} is backed up {value} to rest on {element}"},
    {Reason::RanInto, "ran into", hit, "{sphere} met {obstacle}"},
    {Reason::TouchedBack, "touched back", hit, "{sphere} touched {obstacle}"},
    {Reason::TooHighToStep, "too high to step", notable,
     "the top of {element} is {value} up, and the step-up height is {limit}"},
    {Reason::Touchdown, "touchdown", hit, "{sphere}, in the air, met {obstacle}"},
    {Reason::Struck, "struck", hit, "{sphere} met {obstacle}"},
    {Reason::ClippedToTouch, "clipped to touch", hit, "{sphere} met {obstacle}"},
    {Reason::ClipFailed, "clip failed", hit, "{sphere} met {obstacle}"},
    {Reason::OutOfReach, "out of reach", notable,
     "resting on {element} would take a lift of {value}, and the most allowed is {limit}"},
    {Reason::NotGround, "not ground", notable, "{element} is steeper than {limit slope} where the foot meets it"},
    {Reason::NotStandable, "not standable", notable, "nothing can stand on {element}, since it is a creature's"},
    {Reason::HeadIgnored, "head ignored", near_miss,
     "only the head overlaps {element}, and a PathClipped mover's head is ignored"},
    {Reason::NoDirection, "no direction", notable,
     "the mover is at the very centre of {element}, or has not moved, so there is no direction to turn it in"},
    {Reason::PushedOut, "pushed out", hit, "{sphere} is pushed {value} off {obstacle}"},
    {Reason::StuckInSolid, "stuck in solid", notable,
     "twenty pushes did not free the mover from {element} and its neighbours"},
    {Reason::Landed, "landed", notable, "the mover lands on {element}"},
    {Reason::LandingOnNoGround, "landing on no ground", notable, "{element} is no ground to land on"},
    {Reason::LandingUnsupported, "landing unsupported", notable,
     "only the rim of the foot is on {element}, so the landing fails"},
    {Reason::LandingBlocked, "landing blocked", notable,
     "there is no room to stand on {element}, so the landing fails"},
    {Reason::AnswersBackTouch, "answers back touch", notable,
     "{sphere} touched {element} from behind or alongside, which counts as a hit"},
    {Reason::OutOfAttempts, "out of attempts", notable, "the position is still not settled after {count} attempts"},
    {Reason::GroundFound, "ground found", routine, "the probe finds {element} to stand on"},
    {Reason::ProbeRefused, "probe refused", notable, "the probe for ground is refused"},
    {Reason::NoGround, "no ground", notable, "there is no walkable surface within {limit}"},
    {Reason::GroundTooSteep, "ground too steep", notable,
     "{element} slopes {value slope}, steeper than the walkable {limit slope}"},
    {Reason::GroundUnsupported, "ground unsupported", notable, "only the rim of the foot would be on {element}"},
    {Reason::GroundBlocked, "ground blocked", notable, "there is no room to stand on {element}"},
    {Reason::WalkedOff, "walked off", notable, "the mover goes on without ground"},
    {Reason::NoEdgeFound, "no edge found", notable,
     "there is no ground ahead, and no polygon whose edge could be followed"},
    {Reason::EdgeNotCrossed, "edge not crossed", notable,
     "the foot's centre is still over {element}, so there is no edge to follow"},
    {Reason::AtEdge, "at edge", hit, "the mover reached the edge of {element} ({normal})"},
    {Reason::TurnedByCliff, "turned by cliff", hit,
     "{element} slopes {value slope}, steeper than the walkable {limit slope}"},
    {Reason::CliffNoDirection, "cliff no direction", notable,
     "the steep ground is parallel to the last known ground, so there is no direction to turn in"},
    {Reason::SlidAlongGround, "slid along ground", notable,
     "the move is turned along the obstacle, and keeps {value} of {limit}"},
    {Reason::SlidAlongSurface, "slid along surface", notable,
     "the move is turned along the surface, and keeps {value} of {limit}"},
    {Reason::SlideTooShort, "slide too short", notable,
     "a slide would keep only {value}, and the least allowed is {limit}"},
    {Reason::SlideOpposed, "slide opposed", notable,
     "it faces the ground squarely, so there is no line to slide along"},
    {Reason::SlideHalved, "slide halved", notable, "there is no normal to slide along, so half of the move is undone"},
    {Reason::SlidingNotAllowed, "sliding not allowed", notable,
     "the spot is taken, and sliding is off, so no other is tried"},
    {Reason::NoRoom, "no room", notable, "none of the {count} spots tried within {limit} is free"},
    {Reason::PlacedInAir, "placed in air", notable,
     "there is no ground within {limit}, so the mover is left in the air"},
});

consteval auto reason_names() {
    std::array<Named<Reason>, static_cast<std::size_t>(last_reason) + 1> names{};
    static_assert(names.size() == reason_table.size(), "every Reason has one row");
    for (std::size_t i = 0; i < names.size(); ++i) {
        names[i] = {reason_table[i].reason, reason_table[i].name};
    }
    return names;
}

static_assert(std::ranges::adjacent_find(reason_table, std::ranges::greater_equal{}, &ReasonRow::reason) ==
                  reason_table.end(),
              "the rows are in the order of the enumeration");

} // namespace

std::span<const Named<Reason>> names_of(Reason /*tag*/) {
    static constexpr auto names = reason_names();
    return names;
}

ReasonTraits traits_of(Reason reason) {
    return reason_table[static_cast<std::size_t>(reason)].traits;
}

std::string_view pattern_of(Reason reason) {
    return reason_table[static_cast<std::size_t>(reason)].pattern;
}

} // namespace sweepscope
