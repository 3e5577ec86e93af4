// WorldTables are a WorldDatabase in memory, as files of SQL or JSON leave it. Fill it before sharing it.
#pragma once

#include "core/formats/content/instance_table.h"
#include "core/formats/content/weenie_table.h"
#include "core/formats/content/world_database.h"

namespace sweepscope::formats {

class WorldTables final : public WorldDatabase, private SqlSink {
public:
    explicit WorldTables(const Variation& layer = {}) : WorldDatabase(layer) {}

    /// What is applied from now on is put down to this file.
    void begin_file(ContentFile file);
    /// Throws Error as read_world_sql does.
    void apply_sql(std::string_view text);
    /// Each replaces what was there whole, as importing JSON does.
    void put_landblock(LandblockId landblock, InstanceRows rows);
    void put_weenie(Weenie weenie);

    void add_gap(GapKind kind, std::string message) { coverage_.add(kind, std::move(message)); }
    void set_complete() { is_complete_ = true; }
    /// How many rows and statements have been applied so far.
    std::size_t applied() const { return applied_; }

    std::vector<LandblockId> landblocks() const override { return instances_.landblocks(); }
    InstanceRows rows_in(LandblockId landblock) const override { return instances_.rows_in(landblock); }
    InstanceRows all_rows(Progress& /*progress*/) const override { return instances_.rows(); }
    std::optional<Instance> instance(ObjectId guid) const override;
    std::shared_ptr<const Weenie> weenie(Wcid wcid) const override { return weenies_.find(wcid); }
    std::vector<std::shared_ptr<const Weenie>> all_weenies(Progress& /*progress*/) const override {
        return weenies_.rows();
    }
    std::vector<Wcid> weenies_named(std::string_view text) const override;
    std::map<std::string, Wcid> points_of_interest() const override { return points_of_interest_; }
    bool is_complete() const override { return is_complete_; }
    std::vector<std::shared_ptr<const ContentFile>> files() const override { return {files_.begin(), files_.end()}; }
    Coverage coverage() const override { return coverage_; }

private:
    bool insert(Table table, const SqlRow& row, bool replaces) override;
    void refuse(const SqlTable& table, const SqlRow& row) override;
    void change(Table table, const SqlFilter& filter, const RowValues* changes, std::uint32_t line) override;
    void create(Table table) override;
    void skip(std::string message) override { add_gap(GapKind::SkippedRecord, std::move(message)); }

    bool insert_instance(Instance row, bool replaces);
    bool insert_link(InstanceLink link, bool replaces);
    void change_instances(const SqlFilter& filter, const RowValues* changes, const RowSource& source);
    void touch(const InstanceLink& link);
    ContentFile& file() { return *files_.back(); }
    RowSource source_at(std::uint32_t line) const { return {files_.back(), line}; }

    InstanceTable instances_;
    WeenieTable weenies_;
    std::map<std::string, Wcid> points_of_interest_;
    std::vector<std::shared_ptr<ContentFile>> files_;
    Coverage coverage_;
    std::size_t applied_ = 0;
    bool is_complete_ = false;
    // Of the present file.
    std::set<Table> created_;
    std::set<Wcid> refused_weenies_;
};

/// The rows that inserts into landblock_instance and landblock_instance_link state.
Instance instance_of(const RowValues& values);
InstanceLink link_of(const RowValues& values);

} // namespace sweepscope::formats
