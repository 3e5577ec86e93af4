// Receiving a server's positions. They reach the body through its queue, or through a placement, never directly.
#pragma once

#include "core/engine/motion/stage.h"

namespace sweepscope {

struct PositionMessage {
    Position position;
    bool has_contact = true;
    Stamps stamps;
    /// A move-to is running, so the body keeps its own heading.
    bool keep_heading = false;
};

/// Is the 16-bit stamp `y` newer than `x`?
bool is_newer(std::uint16_t x, std::uint16_t y);

/// Retail's HandleReceivedPosition. A body that is not `remote` is treated as the local player.
void handle_received_position(const Stage& stage, Body& body, const PositionMessage& message);

/// Sticks the body to `target` for a second; 0 lets go.
void stick_to(const Stage& stage, Body& body, ObjectId target);

} // namespace sweepscope
