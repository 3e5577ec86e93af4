#include "core/engine/motion/remote.h"

#include "core/engine/motion/commit.h"
#include "core/engine/motion/interpolation.h"
#include "core/engine/motion/placement.h"
#include "core/engine/motion/tethers.h"
#include "core/engine/motion/tick.h"

namespace sweepscope {
namespace {

constexpr double sticky_duration = 1;
constexpr float snap_distance = 4;

void report_received(const Stage& stage, const Body& body, RemoteChange change, const Position& position) {
    stage.report(body.id(), RemoteChanged{change, position, distance(body.position, position)});
}

void snap(const Stage& stage, Body& body, const Position& position) {
    report_received(stage, body, RemoteChange::Snapped, position);
    if (stage.view().cell(position.cell)) {
        write_position(stage, body, position);
    } else {
        lose(stage, body, position);
    }
}

/// The seam for a near position, which retail always queues.
void follow_near_position(const Stage& stage, Body& body, const PositionMessage& message, bool is_first) {
    const Rules& rules = stage.rules();
    const Position& position = message.position;
    if (rules.remote_hard_snap) {
        if (const ObjectId target = body.following.sticky.target) {
            stage.report(body.id(), RemoteChanged{RemoteChange::IgnoredStuck, position, 0, 0, 0, target});
        } else {
            snap(stage, body, position);
        }
    } else if (rules.remote_snap_4m && (is_first || distance(body.position, position) > snap_distance)) {
        stop_interpolating(body.following.interpolation);
        snap(stage, body, position);
    } else if (rules.remote_snap_4m && !body.has(TransientFlag::Contact)) {
        snap(stage, body, position);
    } else {
        interpolate_to(stage, body, position, message.keep_heading);
    }
}

/// False if the message is not acted on.
bool move_or_teleport(const Stage& stage, Body& body, const PositionMessage& message, bool teleported, bool is_first) {
    if (teleported || !body.in_cell) {
        report_received(stage, body, RemoteChange::Teleported, message.position);
        teleport(stage, body, message.position);
    } else if (!message.has_contact) {
        report_received(stage, body, RemoteChange::IgnoredAirborne, message.position);
        return false;
    } else if (body.player_distance >= activity_radius) {
        stage.report(body.id(), RemoteChanged{RemoteChange::PlacedFarAway, message.position, body.player_distance,
                                              activity_radius});
        stop_interpolating(body.following.interpolation);
        set_position(stage, body, message.position, true, Purpose::Blip);
    } else {
        follow_near_position(stage, body, message, is_first);
    }
    return true;
}

void force_local_player(const Stage& stage, Body& body, Position position) {
    position.frame.set_heading(body.position.frame.get_heading());
    report_received(stage, body, RemoteChange::Blipped, position);
    set_position(stage, body, position, true, Purpose::Blip);
}

void correct_local_player(const Stage& stage, Body& body, const Position& position, bool teleported) {
    report_received(stage, body, teleported ? RemoteChange::Teleported : RemoteChange::Leashed, position);
    if (teleported) {
        teleport(stage, body, position);
    }
    constrain_to(body, position);
}

/// Stores `received` if it is newer than `held`.
bool take_if_newer(std::uint16_t& held, std::uint16_t received) {
    const bool newer = is_newer(held, received);
    if (newer) {
        held = received;
    }
    return newer;
}

} // namespace

bool is_newer(std::uint16_t x, std::uint16_t y) {
    return std::abs(x - y) <= 0x7FFF ? x < y : y < x;
}

void handle_received_position(const Stage& stage, Body& body, const PositionMessage& message) {
    PositionManager& following = body.following;
    Stamps& held = following.stamps;
    const Stamps& received = message.stamps;
    const bool teleport_is_older = is_newer(received.teleport, held.teleport);

    if (!body.remote && take_if_newer(held.force_position, received.force_position) && !teleport_is_older) {
        held.position = received.position;
        following.server_position = message.position;
        force_local_player(stage, body, message.position);
        return;
    }
    if (teleport_is_older || !take_if_newer(held.position, received.position)) {
        stage.report(body.id(),
                     RemoteChanged{RemoteChange::IgnoredStale, message.position, static_cast<float>(received.position),
                                   static_cast<float>(held.position)});
        return;
    }

    const bool is_first = !following.server_position;
    const bool teleported = take_if_newer(held.teleport, received.teleport);
    following.server_position = message.position;
    if (displaced_shadow(body, stage.rules()) && stage.objects.find(body.id())) {
        stage.objects.set_position(body.id(), message.position);
        stage.objects.calc_cross_cells(stage.view(), body.id());
    }
    if (!body.remote) {
        correct_local_player(stage, body, message.position, teleported);
    } else if (move_or_teleport(stage, body, message, teleported, is_first)) {
        constrain_to(body, body.position);
    }
}

void stick_to(const Stage& stage, Body& body, ObjectId target) {
    body.following.sticky = target ? StickyManager{target, stage.now + sticky_duration} : StickyManager{};
}

} // namespace sweepscope
