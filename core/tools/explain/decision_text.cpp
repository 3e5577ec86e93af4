#include "core/tools/explain/decision_text.h"

#include "core/tools/explain/phrases.h"

#include <algorithm>
#include <array>

namespace sweepscope::explain {
namespace {

/// A name in braces stands for a field of the Decision; see decision_field.
constexpr auto decision_patterns = std::to_array<Named<Reason>>({
    {Reason::NoMovement, "the move has no length, so nothing is tested"},
    {Reason::BentAlongWall, "the move is bent along the wall met before ({normal}), and keeps {value} of {limit}"},
    {Reason::BentAlongCrease,
     "the move is bent along the foot of the wall met before ({normal}), and keeps {value} of {limit}"},
    {Reason::BentAlongGround, "the move is bent to follow the {slope} slope"},
    {Reason::FootLifted, "the foot had sunk into its contact plane, and is raised {value}"},
    {Reason::CancelledByWall, "the sliding normal ({vector}) cancels the whole {limit} move, so nothing is tested"},
    {Reason::TooShortToMove, "the move of {value} is shorter than the least that counts, {limit}"},
    {Reason::EndedByFirstHit, "a PathClipped mover ends its sweep at its first hit"},
    {Reason::EndedByStationaryFall, "a stationary fall ends the sweep"},
    {Reason::Refused, "the sub-step is undone, and the mover stays where it was"},
    {Reason::VelocityKilled, "the mover's velocity is set to zero"},
    {Reason::ContactRegained,
     "the last known ground is {value} from the foot's centre, within {limit}, so contact is kept"},
    {Reason::StationaryFall, "the mover got nowhere, which counts as stationary fall {count} of 3"},
    {Reason::FloorInvented, "the fall made no progress three times, so the mover is given an invisible level floor"},
    {Reason::Untested, "the mover is in no cell, so nothing is tested"},
    {Reason::NoCell, "the position is outside every cell"},
    {Reason::EnteredCell, "the foot's centre is now in {element}"},
    {Reason::LeftAllCells,
     "no cell holds the foot's centre, so the mover has left the level and nothing more is tested"},
    {Reason::ProbeLeftAllCells, "no ground is found before the probe leaves the last cell"},
    {Reason::OffTheMap, "the move leads off the edge of the world"},
    {Reason::RestrictionUnknown, "{element} is restricted by an object that is not spawned, which bars every player"},
    {Reason::RestrictionRefused, "{element} is restricted, and its owner does not admit this player"},
    {Reason::SkippedByRules, "a switch that is on leaves out the test of {element}"},
    {Reason::NotOverCell, "the foot is not over this land cell"},
    {Reason::OpenSea, "{element} is open sea, which is a wall"},
    {Reason::Wading, "the water here lets the mover sink {value} below the terrain"},
    {Reason::AboveTerrain, "{sphere} is {value} above {element}"},
    {Reason::OnTerrain, "{sphere} rests on {element}"},
    {Reason::TerrainTooSteep, "{element} slopes {value slope}, steeper than the walkable {limit slope}"},
    {Reason::LiftedOntoTerrain, "{sphere} had sunk into {element}, and is lifted {value}"},
    {Reason::ViewerUnderTerrain, "the camera began indoors, so it may stay below {element}"},
    {Reason::EtherealAndIgnored, "{element} has Ethereal and IgnoreCollisions, so it is not tested"},
    {Reason::ViewerPassesCreature, "{element} is a creature, and the camera passes through creatures"},
    {Reason::EtherealInProbe, "{element} counts as ethereal, so it is no ground"},
    {Reason::PlayersPass, "{element} is a player, and players pass through each other unless both are PK, both are "
                          "PK-lite or one is impenetrable"},
    {Reason::MissileExempt, "{element} is a missile, and nothing collides with a missile"},
    {Reason::NoShapes, "{element} has no physics BSP, cylspheres or spheres"},
    {Reason::OutsideBounds, "the mover is {value} outside the bounding sphere of {element}"},
    {Reason::ForgivenEthereal, "{element} counts as ethereal, so the touch is recorded but does not block"},
    {Reason::ForgivenCreature,
     "{element} is a creature and the mover has IgnoreCreatures, so the touch does not block"},
    {Reason::Missed, "the mover misses {element} by {value}"},
    {Reason::Overlaps, "{sphere} overlaps {obstacle}"},
    {Reason::CenterInSolid, "the centre of {sphere} is inside {obstacle}"},
    {Reason::Supports, "{element} is under the middle of the foot"},
    {Reason::Settled, "{sphere} is backed up {value} to rest on {element}"},
    {Reason::RanInto, "{sphere} met {obstacle}"},
    {Reason::TouchedBack, "{sphere} touched {obstacle}"},
    {Reason::TooHighToStep, "the top of {element} is {value} up, and the step-up height is {limit}"},
    {Reason::Touchdown, "{sphere}, in the air, met {obstacle}"},
    {Reason::Struck, "{sphere} met {obstacle}"},
    {Reason::ClippedToTouch, "{sphere} met {obstacle}"},
    {Reason::ClipFailed, "{sphere} met {obstacle}"},
    {Reason::OutOfReach, "resting on {element} would take a lift of {value}, and the most allowed is {limit}"},
    {Reason::NotGround, "{element} is steeper than {limit slope} where the foot meets it"},
    {Reason::NotStandable, "nothing can stand on {element}, since it is a creature's"},
    {Reason::HeadIgnored, "only the head overlaps {element}, and a PathClipped mover's head is ignored"},
    {Reason::NoDirection,
     "the mover is at the very centre of {element}, or has not moved, so there is no direction to turn it in"},
    {Reason::PushedOut, "{sphere} is pushed {value} off {obstacle}"},
    {Reason::StuckInSolid, "twenty pushes did not free the mover from {element} and its neighbours"},
    {Reason::Landed, "the mover lands on {element}"},
    {Reason::LandingOnNoGround, "{element} is no ground to land on"},
    {Reason::LandingUnsupported, "only the rim of the foot is on {element}, so the landing fails"},
    {Reason::LandingBlocked, "there is no room to stand on {element}, so the landing fails"},
    {Reason::AnswersBackTouch, "{sphere} touched {element} from behind or alongside, which counts as a hit"},
    {Reason::OutOfAttempts, "the position is still not settled after {count} attempts"},
    {Reason::GroundFound, "the probe finds {element} to stand on"},
    {Reason::ProbeRefused, "the probe for ground is refused"},
    {Reason::NoGround, "there is no walkable surface within {limit}"},
    {Reason::GroundTooSteep, "{element} slopes {value slope}, steeper than the walkable {limit slope}"},
    {Reason::GroundUnsupported, "only the rim of the foot would be on {element}"},
    {Reason::GroundBlocked, "there is no room to stand on {element}"},
    {Reason::WalkedOff, "the mover goes on without ground"},
    {Reason::NoEdgeFound, "there is no ground ahead, and no polygon whose edge could be followed"},
    {Reason::EdgeNotCrossed, "the foot's centre is still over {element}, so there is no edge to follow"},
    {Reason::AtEdge, "the mover reached the edge of {element} ({normal})"},
    {Reason::TurnedByCliff, "{element} slopes {value slope}, steeper than the walkable {limit slope}"},
    {Reason::CliffNoDirection,
     "the steep ground is parallel to the last known ground, so there is no direction to turn in"},
    {Reason::SlidAlongGround, "the move is turned along the obstacle, and keeps {value} of {limit}"},
    {Reason::SlidAlongSurface, "the move is turned along the surface, and keeps {value} of {limit}"},
    {Reason::SlideTooShort, "a slide would keep only {value}, and the least allowed is {limit}"},
    {Reason::SlideOpposed, "it faces the ground squarely, so there is no line to slide along"},
    {Reason::SlideHalved, "there is no normal to slide along, so half of the move is undone"},
    {Reason::SlidingNotAllowed, "the spot is taken, and sliding is off, so no other is tried"},
    {Reason::NoRoom, "none of the {count} spots tried within {limit} is free"},
    {Reason::PlacedInAir, "there is no ground within {limit}, so the mover is left in the air"},
});

Sentence decision_field(const Trace& trace, EventIndex event, std::string_view name) {
    const Decision& decision = trace.decision(event);
    if (name == "obstacle") {
        return obstacle_at(trace, event);
    }
    if (name == "element") {
        return decision.element ? link(trace, decision.element) : "the ground";
    }
    if (name == "sphere") {
        return sphere_name(trace.state_at(event).mover, decision.sphere);
    }
    if (name == "normal") {
        return normal_text(decision.normal);
    }
    if (name == "vector") {
        return format_vector(decision.normal, 2);
    }
    if (name == "slope") {
        return slope(decision.normal.z);
    }
    if (name == "count") {
        return format_number(decision.value);
    }
    const float number = name.starts_with("value") ? decision.value : decision.limit;
    return name.ends_with("slope") ? slope(number) : metres(number);
}

} // namespace

Sentence decision_text(const Trace& trace, EventIndex event) {
    const Reason reason = trace.decision(event).reason;
    const std::span<const Named<Reason>> patterns = decision_patterns;
    const auto found = std::ranges::find(patterns, reason, &Named<Reason>::value);
    std::string_view pattern = found == patterns.end() ? name_of(reason) : found->name;
    // The budget also runs out when the lift would be negative, or there is none left, and those numbers explain
    // nothing.
    if (const Decision& lift = trace.decision(event);
        reason == Reason::OutOfReach && (lift.limit <= 0 || lift.value <= lift.limit)) {
        pattern = "the foot cannot be brought to rest on {element} from where it is";
    } else if (reason == Reason::MissileExempt && trace.state_at(event).mover.state.has(PhysicsFlag::Missile)) {
        pattern =
            "a missile passes {element}, as it does all that is ethereal, a missile, or a creature but not its target";
    }
    Sentence text;
    for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
        const std::size_t close = pattern.find('}');
        text += std::string(pattern.substr(0, open));
        text += decision_field(trace, event, pattern.substr(open + 1, close - open - 1));
        pattern.remove_prefix(close + 1);
    }
    return text += std::string(pattern);
}

} // namespace sweepscope::explain
