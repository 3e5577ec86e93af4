#include "core/model/scenario/inputs.h"

#include "core/base/overloaded.h"

namespace sweepscope {

std::string describe(const Action& action) {
    const auto place = [](const Position& at) {
        return fmt::format("{} ({})", at.cell, format_vector(at.frame.origin));
    };
    return std::visit(
        Overloaded{
            [](const input::Hold& hold) {
                return hold.keys == Keys{} ? "let go of the keys" : "hold " + to_string(hold.keys);
            },
            [](const input::Jump& jump) { return "jump at extent " + format_number(jump.extent); },
            [](const input::Face& face) { return "face heading " + format_number(face.heading); },
            [](const input::SetVelocity& set) {
                return fmt::format("set the velocity to ({})", format_vector(set.velocity));
            },
            [&](const input::Teleport& teleport) { return "teleport to " + place(teleport.position); },
            [](const input::SetState& set) { return "set the state to " + to_string(set.state); },
            [](const input::MoveDoor& door) { return std::string(door.open ? "open the door" : "close the door"); },
            [&](const input::ServerPosition& sent) { return "server position " + place(sent.position); },
            [](const input::StickTo& stick) {
                return stick.target ? "stick to " + to_string(stick.target) : "unstick";
            },
            [](const input::Aim& given) {
                return fmt::format("aim at distance {}, pitch {}, heading {}", format_number(given.aim.distance),
                                   format_number(given.aim.pitch), format_number(given.aim.heading));
            },
            [](const input::Stall& stall) { return fmt::format("stall for {} s", format_number(stall.seconds)); }},
        action);
}

} // namespace sweepscope
