// Answers to the queries that ask what a world holds.
#pragma once

#include "core/engine/world/dynamic_objects.h"
#include "core/formats/json/json_field.h"

namespace sweepscope::formats {

/// {"cells": [{"cell", "water", "triangles"}]}, in id order. Throws Error if the landblock has no terrain.
Json answer_terrain(WorldView& view, LandblockId landblock);

/// {"objects": [{"id", "source", "model", "position", "scale", "cells"}]}: the statics of `landblocks`, and the spawns.
Json answer_shadows(WorldView& view, std::span<const LandblockId> landblocks, const DynamicObjects& spawns);

} // namespace sweepscope::formats
