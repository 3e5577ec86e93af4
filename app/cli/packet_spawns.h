// What `spawns` does with packet captures: it lists the objects that a server sent, each where it first stood.
#pragma once

#include "app/cli/command.h"

#include <filesystem>

namespace sweepscope {
class World;
} // namespace sweepscope

namespace sweepscope::cli {

bool is_packet_capture(const std::filesystem::path& path);

/// With a `world`, each object's place is checked too.
Exit list_packet_spawns(std::span<const std::string> paths, const World* world, bool json);

} // namespace sweepscope::cli
