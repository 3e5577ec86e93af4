#include "core/formats/content/instance_edits.h"

#include "core/formats/content/weenie_spawn.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

class EditedDatabase final : public WorldDatabase {
public:
    EditedDatabase(std::shared_ptr<const WorldDatabase> base, std::vector<InstanceEdit> edits)
        : WorldDatabase(base->layer()), base_(std::move(base)) {
        for (InstanceEdit& edit : edits) {
            const ObjectId guid = edit.row().guid;
            edits_[guid] = std::move(edit);
        }
    }

    std::vector<LandblockId> landblocks() const override {
        const std::vector<LandblockId> known = base_->landblocks();
        std::set<LandblockId> ids(known.begin(), known.end());
        for (const auto& [guid, edit] : edits_) {
            ids.insert(edit.row().cell.landblock());
        }
        return {ids.begin(), ids.end()};
    }

    InstanceRows rows_in(LandblockId landblock) const override { return edited(base_->rows_in(landblock), landblock); }
    InstanceRows all_rows(Progress& progress) const override { return edited(base_->all_rows(progress), std::nullopt); }

    std::optional<Instance> instance(ObjectId guid) const override {
        const auto edit = edits_.find(guid);
        return edit == edits_.end() ? base_->instance(guid) : edit->second.after;
    }

    std::shared_ptr<const Weenie> weenie(Wcid wcid) const override { return base_->weenie(wcid); }
    std::vector<std::shared_ptr<const Weenie>> all_weenies(Progress& progress) const override {
        return base_->all_weenies(progress);
    }
    std::vector<Wcid> weenies_named(std::string_view text) const override { return base_->weenies_named(text); }
    std::map<std::string, Wcid> points_of_interest() const override { return base_->points_of_interest(); }
    bool is_complete() const override { return base_->is_complete(); }
    std::vector<std::shared_ptr<const ContentFile>> files() const override { return base_->files(); }
    Coverage coverage() const override { return base_->coverage(); }

private:
    InstanceRows edited(InstanceRows rows, std::optional<LandblockId> landblock) const {
        std::erase_if(rows.instances,
                      [this](const Instance& row) { return row.variation == layer() && edits_.contains(row.guid); });
        std::erase_if(rows.links,
                      [this](const InstanceLink& link) { return is_deleted(link.parent) || is_deleted(link.child); });
        for (const auto& [guid, edit] : edits_) {
            if (edit.after && edit.after->cell.landblock() == landblock.value_or(edit.after->cell.landblock())) {
                rows.instances.push_back(*edit.after);
            }
        }
        return rows;
    }

    bool is_deleted(ObjectId guid) const { return edits_.contains(guid) && !edits_.at(guid).after; }

    std::shared_ptr<const WorldDatabase> base_;
    std::map<ObjectId, InstanceEdit> edits_;
};

} // namespace

Instance moved_instance(Instance row, const Position& position) {
    // A rotation that has been normalised, or saved in a scenario, differs in its last place.
    constexpr float rounding = 2e-6f;
    const Position stated = stated_position(row);
    if (position.cell != stated.cell || position.frame.origin != stated.frame.origin) {
        row.cell = position.cell;
        row.origin = position.frame.origin;
    }
    if (glm::length(position.frame.rotation() - row.rotation) > rounding) {
        row.rotation = position.frame.rotation();
    }
    return row;
}

std::shared_ptr<const WorldDatabase> with_edits(std::shared_ptr<const WorldDatabase> database,
                                                std::vector<InstanceEdit> edits) {
    return edits.empty() ? database : std::make_shared<EditedDatabase>(std::move(database), std::move(edits));
}

} // namespace sweepscope::formats
