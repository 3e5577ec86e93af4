#include "core/formats/content/live_database.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/formats/content/database_connection.h"
#include "core/formats/content/sql_files.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <mutex>

namespace sweepscope::formats {
namespace {

/// Copies rows of the server into WorldTables. They travel as SQL, so that they are read exactly as a file's are.
class TableCopier {
public:
    TableCopier(const DatabaseLogin& login, const Variation& layer)
        : tables(std::make_shared<WorldTables>(layer)), connection_(login) {
        tables->begin_file({.name = connection_.name(), .has_lines = false});
        tables->set_complete();
        for (const auto& row :
             connection_.select("SELECT table_name, column_name, data_type FROM information_schema.columns "
                                "WHERE table_schema = DATABASE() ORDER BY ordinal_position")) {
            if (const SqlTable* table = find_sql_table(row.at(0)); table && row.at(1).find('`') == std::string::npos) {
                add_column(layouts_[table->id], row);
            }
        }
        if (!layouts_.contains(Table::Instance) || !layouts_.contains(Table::Weenie)) {
            fail("{}: it has no tables landblock_instance and weenie that this user may read", connection_.name());
        }
        for (const std::uint32_t id : numbers("SELECT DISTINCT landblock FROM landblock_instance ORDER BY 1")) {
            landblocks.push_back({static_cast<std::uint16_t>(id)});
        }
        copy(Table::PointOfInterest, "TRUE");
    }

    void need_landblock(LandblockId id) {
        if (!std::ranges::binary_search(landblocks, id) || copied_landblocks_.contains(id)) {
            return;
        }
        const std::string guids = fmt::format("(SELECT guid FROM landblock_instance WHERE landblock = {})", id.value);
        copy(Table::Instance, fmt::format("landblock = {} ORDER BY guid", id.value));
        copy(Table::Link, "parent_GUID IN " + guids);
        copy(Table::Link, "child_GUID IN " + guids);
        std::vector<Wcid> wcids;
        std::ranges::transform(tables->rows_in(id).instances, std::back_inserter(wcids), &Instance::wcid);
        need_weenies(wcids);
        copied_landblocks_.insert(id);
    }

    void need_instance(ObjectId guid) {
        for (const std::uint32_t id :
             numbers(fmt::format("SELECT landblock FROM landblock_instance WHERE guid = {}", guid.value))) {
            need_landblock({static_cast<std::uint16_t>(id)});
        }
    }

    void need_weenies(std::span<const Wcid> wcids) {
        std::set<Wcid> wanted;
        std::ranges::copy_if(wcids, std::inserter(wanted, wanted.end()),
                             [this](Wcid wcid) { return !copied_weenies_.contains(wcid); });
        for (const SqlTable& table : sql_tables()) {
            if (table.id >= Table::Weenie && !wanted.empty()) {
                copy(table.id,
                     fmt::format("{} IN ({}) ORDER BY 1", table.columns.front().name, fmt::join(wanted, ",")));
            }
        }
        copied_weenies_.merge(wanted);
    }

    void need_all_landblocks(Progress& progress) {
        progress.start(landblocks.size());
        for (const LandblockId id : landblocks) {
            need_landblock(id);
            progress.advance();
        }
    }

    void need_all_weenies(Progress& progress) {
        constexpr std::size_t batch = 1000;
        const std::vector<Wcid> wcids = numbers("SELECT class_Id FROM weenie ORDER BY 1");
        for (std::size_t first = 0; first < wcids.size(); first += batch) {
            need_weenies(std::span(wcids).subspan(first, std::min(batch, wcids.size() - first)));
            progress.advance(0);
        }
    }

    /// Those whose name or class name holds the text, which goes as hex and so stays text.
    void need_weenies_named(std::string_view text) {
        const auto holds =
            fmt::format("INSTR(LOWER(CONVERT({{}} USING utf8mb4)), LOWER(CONVERT(X'{:02X}' USING utf8mb4))) > 0",
                        fmt::join(std::basic_string<unsigned char>(text.begin(), text.end()), ""));
        need_weenies(numbers("SELECT class_Id FROM weenie WHERE " + fmt::format(fmt::runtime(holds), "class_Name") +
                             " UNION SELECT object_Id FROM weenie_properties_string WHERE type = 1 AND " +
                             fmt::format(fmt::runtime(holds), "value")));
    }

    std::shared_ptr<WorldTables> tables;
    std::vector<LandblockId> landblocks;

private:
    struct Layout {
        std::string table;
        std::vector<std::string> names;
        std::vector<std::string> literals;
    };

    static void add_column(Layout& layout, std::span<const std::string> row) {
        layout.table = row[0];
        const std::string& name = layout.names.emplace_back("`" + row[1] + "`");
        // A server prints a float to only six digits, and a bit as a raw byte.
        const bool needs_widening = equals_ignoring_case(row[2], "float") || equals_ignoring_case(row[2], "bit");
        const bool is_whole = to_lower(row[2]).ends_with("int");
        layout.literals.push_back(needs_widening || is_whole
                                      ? fmt::format("IFNULL({}{}, 'NULL')", name, needs_widening ? " + 0e0" : "")
                                      : fmt::format("QUOTE({})", name));
    }

    std::vector<std::uint32_t> numbers(const std::string& query) {
        std::vector<std::uint32_t> found;
        for (const auto& row : connection_.select(query)) {
            found.push_back(static_cast<std::uint32_t>(parse_integer(row.at(0)).value_or(0)));
        }
        return found;
    }

    void copy(Table table, std::string_view condition) {
        const auto found = layouts_.find(table);
        if (found == layouts_.end()) {
            return;
        }
        const Layout& layout = found->second;
        std::vector<std::string> rows;
        for (const auto& row : connection_.select(fmt::format(
                 "SELECT {} FROM `{}` WHERE {}", fmt::join(layout.literals, ", "), layout.table, condition))) {
            rows.push_back(fmt::format("({})", fmt::join(row, ",")));
        }
        if (!rows.empty()) {
            tables->apply_sql(fmt::format("REPLACE INTO {} ({}) VALUES {}", layout.table, fmt::join(layout.names, ","),
                                          fmt::join(rows, ",")));
        }
    }

    DatabaseConnection connection_;
    std::map<Table, Layout> layouts_;
    std::set<LandblockId> copied_landblocks_;
    std::set<Wcid> copied_weenies_;
};

class LiveDatabase final : public WorldDatabase {
public:
    LiveDatabase(const DatabaseLogin& login, const Variation& layer) : WorldDatabase(layer), copier_(login, layer) {}

    std::vector<LandblockId> landblocks() const override { return copier_.landblocks; }

    InstanceRows rows_in(LandblockId landblock) const override {
        const std::scoped_lock lock(mutex_);
        copier_.need_landblock(landblock);
        return copier_.tables->rows_in(landblock);
    }

    InstanceRows all_rows(Progress& progress) const override {
        const std::scoped_lock lock(mutex_);
        copier_.need_all_landblocks(progress);
        InstanceRows rows = copier_.tables->all_rows(progress);
        std::ranges::sort(rows.instances, {}, [](const Instance& row) { return std::pair(row.guid, row.variation); });
        return rows;
    }

    std::optional<Instance> instance(ObjectId guid) const override {
        const std::scoped_lock lock(mutex_);
        if (!copier_.tables->instance(guid) && !absent_.contains(guid)) {
            copier_.need_instance(guid);
            absent_.insert(guid);
        }
        return copier_.tables->instance(guid);
    }

    std::shared_ptr<const Weenie> weenie(Wcid wcid) const override {
        const std::scoped_lock lock(mutex_);
        copier_.need_weenies(std::array{wcid});
        return copier_.tables->weenie(wcid);
    }

    std::vector<std::shared_ptr<const Weenie>> all_weenies(Progress& progress) const override {
        const std::scoped_lock lock(mutex_);
        copier_.need_all_weenies(progress);
        auto weenies = copier_.tables->all_weenies(progress);
        std::ranges::sort(weenies, {}, [](const auto& weenie) { return weenie->wcid; });
        return weenies;
    }

    std::vector<Wcid> weenies_named(std::string_view text) const override {
        const std::scoped_lock lock(mutex_);
        copier_.need_weenies_named(text);
        return copier_.tables->weenies_named(text);
    }

    // These two were copied at the start.
    std::map<std::string, Wcid> points_of_interest() const override { return copier_.tables->points_of_interest(); }
    std::vector<std::shared_ptr<const ContentFile>> files() const override { return copier_.tables->files(); }

    bool is_complete() const override { return true; }

    Coverage coverage() const override {
        const std::scoped_lock lock(mutex_);
        return copier_.tables->coverage();
    }

private:
    mutable std::mutex mutex_;
    mutable TableCopier copier_;
    /// The server has been asked for these already.
    mutable std::set<ObjectId> absent_;
};

} // namespace

std::shared_ptr<const WorldDatabase> open_live_database(const DatabaseLogin& login, const Variation& layer,
                                                        std::span<const std::filesystem::path> patches,
                                                        Progress* progress) {
    if (patches.empty()) {
        return std::make_shared<LiveDatabase>(login, layer);
    }
    Progress unwatched;
    TableCopier copier(login, layer);
    copier.need_all_weenies(progress ? *progress : unwatched);
    copier.need_all_landblocks(progress ? *progress : unwatched);
    apply_content_files(patches, *copier.tables, progress);
    return copier.tables;
}

} // namespace sweepscope::formats
