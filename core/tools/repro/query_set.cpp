#include "core/tools/repro/query_set.h"

#include "core/engine/dat/records.h"
#include "core/tools/repro/mesh_object.h"

namespace sweepscope::repro {
namespace {

class SetupMaker {
public:
    SetupMaker(const World& world, const std::shared_ptr<dat::MemorySource>& made)
        : world_(world), made_(*made), all_(made, world.shared_source()) {}

    /// A model that, in its placement pose, is this object as it stands.
    DatId model_for(const Object& object) {
        const Model& model = *object.model;
        const bool is_as_placed = object.pose == model.placement_pose ||
                                  (object.pose && model.placement_pose && *object.pose == *model.placement_pose);
        if (!model.parts.empty() && is_as_placed && world_.model(model.id)) {
            return model.id;
        }
        dat::Setup setup = posed_setup(object);
        const auto [known, is_new] = ids_.try_emplace(dat::serialize(setup));
        if (is_new) {
            known->second = setup.id = unused_record_id(all_, 0x02);
            made_.put(setup);
        }
        return known->second;
    }

private:
    dat::Setup posed_setup(const Object& object) {
        const Model& model = *object.model;
        dat::Setup setup{.flags = {dat::SetupFlag::Scales},
                         .cylspheres = model.cylspheres,
                         .spheres = model.spheres,
                         .height = model.height,
                         .radius = model.radius,
                         .step_up_height = model.step_up_height,
                         .step_down_height = model.step_down_height,
                         .sorting_sphere = model.sorting_sphere};
        setup.flags.set(dat::SetupFlag::HasPhysicsBsp, model.has_physics_bsp);
        for (const ModelPart& part : model.parts) {
            setup.parts.push_back(part.named);
            setup.default_scale.push_back(part.scale);
        }
        if (setup.parts.empty()) { // no object is made from a Setup with no parts
            setup.parts = {empty_part()};
            setup.default_scale = {Vec3(1)};
        }
        std::vector<Frame> frames = object.pose ? *object.pose : std::vector<Frame>();
        frames.resize(setup.parts.size());
        setup.placements = {{.pose = {frames}}};
        return setup;
    }

    DatId empty_part() {
        if (!empty_part_) {
            empty_part_ = unused_record_id(all_, 0x01);
            made_.put(dat::GfxObj{empty_part_});
        }
        return empty_part_;
    }

    const World& world_;
    dat::MemorySource& made_;
    dat::LayeredSource all_;
    std::map<std::string, DatId> ids_; // by their bytes
    DatId empty_part_;
};

} // namespace

QuerySet make_query_set(const Run& run, const Watch& watch, const World& world) {
    QuerySet set{.made_setups = std::make_shared<dat::MemorySource>()};
    SetupMaker setups(world, set.made_setups);
    std::map<std::string, int> uses_of_name;
    for (MadeSweep& sweep : made_sweeps(run, watch)) {
        if (set.queries.empty() || set.queries.back().made.objects != sweep.objects) {
            formats::Scene scene{fmt::format("scene-{}", set.scenes.size() + 1)};
            for (const Object& object : *sweep.objects) {
                Spawn& spawn = scene.spawns.emplace_back(as_spawn(run, object));
                spawn.setup = setups.model_for(object);
                spawn.animated = false;
                spawn.motion_table = {};
            }
            set.scenes.push_back(std::move(scene));
        }
        std::string name = fmt::format("{}/tick-{}", sweep.actor, sweep.tick);
        if (const int uses = ++uses_of_name[name]; uses > 1) {
            name += fmt::format("/{}", uses);
        }
        set.queries.push_back({std::move(name), set.scenes.size() - 1, std::move(sweep)});
    }
    return set;
}

} // namespace sweepscope::repro
