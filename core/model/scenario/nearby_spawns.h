// A query line may list the spawns that are "nearby", so that it can be answered without the server's content.
#pragma once

#include "core/model/scenario/request_runner.h"

namespace sweepscope {

/// The query's "scene".
std::optional<std::string> read_scene_name(const formats::JsonField& query);

/// Empty if the query lists none. Throws Error if one cannot be read.
std::vector<Spawn> read_nearby(const formats::JsonField& query);

/// `surroundings`, and after their spawns each of `nearby` whose id they lack round the request.
Surroundings with_nearby(Surroundings surroundings, std::span<const Spawn> nearby, const Request& request,
                         RequestRunner& runner);

} // namespace sweepscope
