// What can be counted in a record. Added up over a dat, these are its published totals.
#pragma once

#include "core/engine/dat/records.h"
#include "core/engine/world/world.h"

#include <map>

namespace sweepscope::selftest {

using Counts = std::map<std::string, std::size_t>;

void add_counts(Counts& counts, const World& world, const dat::GfxObj& model);
void add_counts(Counts& counts, const World& world, const dat::Environment& environment);
void add_counts(Counts& counts, const World& world, const dat::Setup& setup);
void add_counts(Counts& counts, const World& world, const dat::Animation& animation);
void add_counts(Counts& counts, const World& world, const dat::MotionTable& table);
void add_counts(Counts& counts, const World& world, const dat::LandBlock& block);
void add_counts(Counts& counts, const World& world, const dat::LandBlockInfo& info);
void add_counts(Counts& counts, const World& world, const dat::EnvCell& cell);
void add_counts(Counts& /*counts*/, const World& /*world*/, const auto& /*record*/) {}

} // namespace sweepscope::selftest
