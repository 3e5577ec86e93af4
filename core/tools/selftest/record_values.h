// The values of a record that facts speak of. Their keys belong to the table of facts, so they stay as they are.
#pragma once

#include "core/engine/dat/records.h"
#include "core/tools/selftest/facts.h"

namespace sweepscope::selftest {

Json values_of(const dat::LandBlock& block);
Json values_of(const dat::LandBlockInfo& info);
Json values_of(const dat::EnvCell& cell);
Json values_of(const dat::GfxObj& model);
Json values_of(const dat::GfxObjDegradeInfo& degrades);
Json values_of(const dat::Setup& setup);
Json values_of(const dat::Animation& animation);
Json values_of(const dat::MotionTable& table);
Json values_of(const dat::Region& region);
Json values_of(const dat::ScenerySet& scene);
Json values_of(const dat::Surface& surface);
Json values_of(const dat::RenderSurface& image);
Json values_of(const auto& /*record*/) {
    return Json::object();
}

} // namespace sweepscope::selftest
