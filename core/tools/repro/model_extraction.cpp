#include "core/tools/repro/model_extraction.h"

#include "core/tools/repro/stripping.h"

namespace sweepscope::repro {

bool ModelExtraction::keep(DatId id) {
    const bool exists = want(id);
    while (!pending_.empty()) {
        const DatId next = pending_.back();
        pending_.pop_back();
        keep_gfx_obj(next);
        keep_setup(next);
        keep_motion_table(next, false);
    }
    return exists;
}

bool ModelExtraction::want(DatId id) {
    if (id && id.type() == 0) {
        id.value |= 0x02000000; // the game's way to name a Setup that it makes intangible
    }
    if (!from_.contains(dat::Kind::Portal, id)) {
        return false;
    }
    if (seen_.insert(id).second) {
        pending_.push_back(id);
    }
    return true;
}

void ModelExtraction::keep_gfx_obj(DatId id) {
    auto model = dat::load<dat::GfxObj>(from_, id);
    if (!model) {
        return;
    }
    auto degrades = dat::load<dat::GfxObjDegradeInfo>(from_, model->degrade_id);
    if (degrades && !degrades->levels.empty()) {
        degrades->levels.resize(1); // the nearest level is the one that collides
        DatId& nearest = degrades->levels.front().gfxobj;
        nearest = want(nearest) ? nearest : DatId{};
        into_.put(*degrades);
    } else {
        model->flags.clear(dat::GfxObjFlag::Degrades);
    }
    into_.put(stripped(std::move(*model)));
}

void ModelExtraction::keep_setup(DatId id) {
    auto setup = dat::load<dat::Setup>(from_, id);
    if (!setup) {
        return;
    }
    for (const DatId part : setup->parts) {
        want(part);
    }
    if (!keep_animation(setup->default_animation, 1)) {
        setup->default_animation = {};
    }
    if (!want(setup->default_motion_table)) {
        setup->default_motion_table = {};
    }
    into_.put(stripped(std::move(*setup)));
}

void ModelExtraction::keep_motion_table(DatId id, bool walks) {
    constexpr std::size_t every_frame = SIZE_MAX;
    const auto whole = dat::load<dat::MotionTable>(from_, id);
    if (!whole) {
        return;
    }
    dat::MotionTable table = stripped(*whole, walks);
    // Unless it is walked to, a cycle gives only the pose that it starts with. A link is played through.
    for (dat::MotionData& cycle : table.cycles) {
        std::erase_if(cycle.anims, [&](const dat::AnimData& clip) {
            const auto up_to_start = static_cast<std::size_t>(std::max(clip.low_frame, 0)) + 1;
            return !keep_animation(clip.animation, walks || clip.framerate < 0 ? every_frame : up_to_start);
        });
    }
    for (dat::Link& link : table.links) {
        for (dat::MotionData& target : link.targets) {
            std::erase_if(target.anims,
                          [this](const dat::AnimData& clip) { return !keep_animation(clip.animation, every_frame); });
        }
    }
    into_.put(table);
}

bool ModelExtraction::keep_animation(DatId id, std::size_t frames) {
    auto animation = dat::load<dat::Animation>(from_, id);
    if (animation) {
        std::size_t& kept = frames_kept_[id];
        kept = std::max(kept, frames);
        into_.put(stripped(std::move(*animation), kept));
    }
    return animation.has_value();
}

} // namespace sweepscope::repro
