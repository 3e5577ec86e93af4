// Every reference sweep and placement, traced and explained.
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/formats/json/scenes.h"
#include "core/formats/json/sweep_query.h"
#include "core/model/trace/trace_recorder.h"
#include "core/tools/explain/why.h"
#include "tests/support/paths.h"
#include "tests/support/test_world.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace sweepscope::test {
namespace {

/// The distance from a point of the landblock of `from` to a polygon or a round shape; 0 inside a shape.
float distance_to(WorldView& view, const Trace& trace, const Element& element, CellId from, const Vec3& point) {
    const auto to_polygon = [&](const PhysicsTree& tree, const Position& at, float scale) {
        const Vec3 local = at.frame.globaltolocal(point + block_offset(at.cell, from)) / scale;
        return length(tree.find_polygon(element.index)->nearest_point(local) - local) * scale;
    };
    if (!element.object) {
        const EnvCell& room = *view.env_cell(element.cell);
        return to_polygon(room.shape->physics, room.position, 1);
    }
    const Obstacle& obstacle = *find_obstacle(view, trace.objects, *element.object);
    if (element.part) {
        const SolidPart& part = *std::ranges::find(obstacle.shapes.parts, *element.part, &SolidPart::index);
        return to_polygon(*part.tree, part.position, part.scale);
    }
    const Object& object = obstacle.object;
    const auto seen_from = [&](const Vec3& local) {
        return point + block_offset(object.position.cell, from) -
               object.position.frame.localtoglobal(local * object.scale);
    };
    if (element.kind == ElementKind::Sphere) {
        const Sphere& sphere = obstacle.shapes.spheres.at(element.index);
        return length(seen_from(sphere.center)) - sphere.radius * object.scale;
    }
    // Retail's cylinder has a square rim.
    const CylSphere& cylinder = obstacle.shapes.cylspheres.at(element.index);
    const Vec3 offset = seen_from(cylinder.low_point);
    return std::max({length(horizontal(offset)) - cylinder.radius * object.scale, -offset.z,
                     offset.z - cylinder.height * object.scale});
}

bool is_shape(const Element& element) {
    return element.kind == ElementKind::PhysicsPolygon || element.kind == ElementKind::Sphere ||
           element.kind == ElementKind::CylSphere;
}

/// Ground that was probed for may lie a step below the spheres; anything else must touch one.
float reach_at(const Trace& trace, EventIndex event) {
    const TraceState& state = trace.state_at(event);
    const float radius =
        std::max(state.path.local_sphere[0].radius, state.path.local_sphere[state.path.num_sphere - 1].radius);
    const Reason reason = trace.decision(event).reason;
    const bool touches = reason == Reason::RanInto || reason == Reason::Struck || reason == Reason::Touchdown ||
                         reason == Reason::TouchedBack || reason == Reason::Overlaps ||
                         reason == Reason::ClippedToTouch || reason == Reason::ClipFailed;
    return 0.01f + (touches ? radius : 2 * radius + state.mover.step_down);
}

class TracedReference : public testing::TestWithParam<const char*> {
protected:
    void check_cause(const Trace& trace, const explain::Explanation& told) {
        if (!is_shape(told.cause) || told.event == no_event || !trace.events[told.event].as<Decision>()) {
            return;
        }
        const SpherePath& path = trace.state_at(told.event).path;
        float nearest = std::numeric_limits<float>::infinity();
        for (std::uint32_t i = 0; i < path.num_sphere; ++i) {
            // Trees see the spheres through check_pos, and round shapes see the copies that lag its rotation.
            for (const Vec3& center :
                 {path.global_sphere[i].center, path.check_pos.frame.localtoglobal(path.local_sphere[i].center)}) {
                nearest = std::min(nearest, distance_to(view, trace, told.cause, path.check_pos.cell, center));
            }
        }
        EXPECT_LE(nearest, reach_at(trace, told.event)) << told.sentence.text();
        ++causes_checked;
    }

    void check_sub_step(const Trace& trace, EventIndex entry) {
        const explain::Explanation told = explain::explain_sub_step(trace, entry);
        const std::string text = told.sentence.text();
        EXPECT_THAT(text, testing::EndsWith("."));
        EXPECT_EQ(text.find("of nothing"), std::string::npos) << text;
        check_cause(trace, told);
        if (trace.returned(entry)->state.value_or(TransitionState::OK) == TransitionState::OK) {
            return;
        }
        EXPECT_GE(told.outcome, explain::Happening::PulledIn) << text;
        ASSERT_TRUE(trace.extent(entry).contains(told.event)) << text;
        const Reason reason = trace.decision(told.event).reason;
        const bool about_nothing = reason == Reason::NoEdgeFound || reason == Reason::NoCell;
        EXPECT_TRUE(about_nothing || (told.cause && text.find(trace.describe(told.cause)) != std::string::npos) ||
                    reason == Reason::ProbeLeftAllCells)
            << text;
    }

    void check_case(const formats::JsonField& query, const DynamicObjects& objects) {
        const bool moves = query.find("from").has_value();
        Request request;
        const SweepResult* untraced = nullptr;
        if (moves) {
            untraced = &sweeper.sweep(request.emplace<SweepRequest>(formats::read_sweep_request(query)), objects);
        } else {
            untraced =
                &sweeper.place(request.emplace<PlacementRequest>(formats::read_placement_request(query)), objects);
        }
        const Trace trace = trace_sweep(view, objects, request);
        SweepResult traced = trace.sweeps.at(0).result.value();
        traced.polygon_tests = untraced->polygon_tests; // an untraced sweep may skip what it cannot touch
        EXPECT_EQ(traced, *untraced);
        for (const EventIndex entry : trace.sweeps[0].sub_steps) {
            check_sub_step(trace, entry);
        }
        const explain::Explanation whole = explain::explain_trace(trace);
        EXPECT_TRUE(whole.outcome != explain::Happening::NotPlaced || whole.event != no_event) << whole.sentence.text();
    }

    WorldView view{*demo_world()};
    Sweeper sweeper{view};
    int causes_checked = 0;
};

TEST_P(TracedReference, TracingChangesNoAnswerAndEveryRefusalHasATrueCause) {
    const std::vector<formats::Scene> scenes = formats::read_scenes(demo_world_directory() / "scenes.json");
    std::map<std::string, DynamicObjects> objects;
    for (const formats::Scene& scene : scenes) {
        objects[scene.name] = force_spawns(view, scene.spawns);
    }
    const std::string text = read_file(reference_directory() / "cases" / GetParam());
    for (const std::string_view line : split(trim(text), '\n')) {
        const formats::Json json = formats::parse_json(line);
        const formats::JsonField query(json);
        SCOPED_TRACE(query["name"].as_string());
        check_case(query, objects.at(query["scene"].as_string()));
    }
    EXPECT_GT(causes_checked, 500);
}

INSTANTIATE_TEST_SUITE_P(Cases, TracedReference, testing::Values("sweep.jsonl", "place.jsonl"));

} // namespace
} // namespace sweepscope::test
