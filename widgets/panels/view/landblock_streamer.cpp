#include "widgets/panels/view/landblock_streamer.h"

#include "core/tools/draw/level_display_lists.h"
#include "widgets/model/jobs.h"
#include "widgets/panels/view/baked_display_list.h"

namespace sweepscope::ui {
namespace {

constexpr const char* landblock_job = "view.landblock";

std::string block_name(LandblockId id) {
    return "view.landblock." + to_string(id);
}

} // namespace

void LandblockStreamer::show(Wanted wanted) {
    if (wanted == wanted_) {
        return;
    }
    if (wanted.world != wanted_.world || wanted.options != wanted_.options) {
        ++edition_;
        planner_.forget_all();
        jobs_.cancel(landblock_job);
    }
    wanted_ = std::move(wanted);
    advance();
}

bool LandblockStreamer::is_settled() const {
    return !jobs_.is_running(landblock_job);
}

std::vector<const draw::DisplayList*> LandblockStreamer::lists() const {
    std::vector<const draw::DisplayList*> lists;
    lists.reserve(blocks_.size());
    for (const auto& [id, block] : blocks_) {
        lists.push_back(&block.list);
    }
    return lists;
}

bool LandblockStreamer::shows(CellId cell) const {
    const auto found = blocks_.find(cell.landblock());
    return found != blocks_.end() && wanted_.options.shows(cell) &&
           (found->second.list.has_rooms || !cell.is_indoors());
}

void LandblockStreamer::advance() {
    const std::vector<LandblockId> plan =
        wanted_.world ? planner_.plan(wanted_.center, wanted_.radius) : std::vector<LandblockId>{};
    const auto is_planned = [&](LandblockId id) { return std::ranges::find(plan, id) != plan.end(); };
    for (auto block = blocks_.begin(); block != blocks_.end();) {
        if (is_planned(block->first)) {
            ++block;
        } else {
            put_on_show(viewport_, block_name(block->first), {});
            block = blocks_.erase(block);
        }
    }
    const auto due = std::ranges::find_if(
        plan, [this](LandblockId id) { return !blocks_.contains(id) || blocks_.at(id).edition != edition_; });
    if (due != plan.end() && (is_settled() || !is_planned(loading_))) {
        load(*due);
    }
    emit changed();
}

void LandblockStreamer::load(LandblockId id) {
    const auto arrive = [this, id](BakedDisplayList baked) {
        planner_.record(id, draw::memory_of(baked.mesh));
        blocks_[id] = {edition_, put_on_show(viewport_, block_name(id), std::move(baked))};
        advance();
    };
    const auto fail = [arrive, id](const QString& message) {
        const Problem problem{ProblemKind::Damaged, Element::of(id), id.terrain_record(), {}, message.toStdString()};
        arrive(BakedDisplayList({.landblock = id, .problems = {problem}}));
    };
    loading_ = id;
    jobs_.start(
        {.key = landblock_job, .owner = this, .failed = fail},
        [wanted = wanted_, id](Progress& progress) {
            return BakedDisplayList(
                draw::landblock_display_list(*wanted.world, *wanted.assets, id, wanted.options, progress));
        },
        arrive);
}

} // namespace sweepscope::ui
