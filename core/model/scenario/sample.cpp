#include "core/model/scenario/sample.h"

namespace sweepscope {

std::optional<float> measure(const Sample& sample, Measure what) {
    if (!sample.has(SampleFlag::Present)) {
        return std::nullopt;
    }
    switch (what) {
    case Measure::Height:
        return sample.origin.z;
    case Measure::Speed:
        return sample.speed;
    case Measure::ContactSlope:
        return sample.has(SampleFlag::Contact) ? std::optional(slope_degrees(sample.contact_normal_z)) : std::nullopt;
    case Measure::SubSteps:
        return sample.sub_steps;
    case Measure::PolygonTests:
        return static_cast<float>(sample.polygon_tests);
    case Measure::PullIn:
        return sample.pulled_in;
    case Measure::NearestMover:
        return std::isfinite(sample.nearest) ? std::optional(sample.nearest) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace sweepscope
