#include "core/formats/content/sql_files.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/formats/content/change_index.h"
#include "core/formats/content/checkout.h"
#include "core/formats/content/world_tables.h"

#include <algorithm>
#include <array>
#include <mutex>

namespace sweepscope::formats {
namespace {

/// Places in the list of files.
using FileNumbers = std::vector<std::size_t>;

/// A weenie's file is named for it, with "_" for what a file's name cannot hold.
std::string as_in_file_names(std::string_view text) {
    std::string name = to_lower(text);
    std::ranges::replace_if(
        name, [](char c) { return std::string_view("\"<>|:*?\\/").find(c) != std::string_view::npos; }, '_');
    return name;
}

class SqlFiles final : public WorldDatabase {
public:
    explicit SqlFiles(std::vector<SqlFile> files) : files_(std::move(files)), scripts_(files_.size()) {
        FileNumbers files_read;
        for (std::size_t number = 0; number < files_.size(); ++number) {
            const SqlFile& file = files_[number];
            if (!file.deferred) {
                read_at_once(number);
                files_read.push_back(number);
            } else if (file.landblock) {
                landblock_files_[*file.landblock].push_back(number);
            } else if (file.wcid) {
                weenie_files_[*file.wcid].push_back(number);
            }
        }
        if (files_read.size() < files_.size()) {
            changes_read_ = index_of(files_read);
        }
    }

    std::vector<LandblockId> landblocks() const override {
        const std::vector<LandblockId> known = instances_.landblocks();
        std::set<LandblockId> ids(known.begin(), known.end());
        for (const auto& [id, numbers] : landblock_files_) {
            ids.insert(id);
        }
        return {ids.begin(), ids.end()};
    }

    InstanceRows instances_in(LandblockId landblock) const override {
        const auto deferred = landblock_files_.find(landblock);
        if (deferred == landblock_files_.end()) {
            return instances_.rows_in(landblock);
        }
        const ChangeIndex own = index_of(deferred->second);
        return ChangeIndex::rows_in(std::array{&own, &changes_read_}, landblock);
    }

    std::shared_ptr<const Weenie> weenie(Wcid wcid) const override {
        const auto deferred = weenie_files_.find(wcid);
        if (deferred == weenie_files_.end()) {
            return weenies_.find(wcid);
        }
        const std::scoped_lock lock(weenie_mutex_);
        if (const auto cached = deferred_weenies_.find(wcid); cached != deferred_weenies_.end()) {
            return cached->second;
        }
        const ChangeIndex own = index_of(deferred->second);
        return deferred_weenies_[wcid] = ChangeIndex::weenie(std::array{&own, &changes_read_}, wcid);
    }

    std::vector<Wcid> weenies_named(std::string_view text) const override {
        std::set<Wcid> candidates;
        for (const auto& row : weenies_.rows()) {
            candidates.insert(row->wcid);
        }
        const std::string file_text = as_in_file_names(text);
        for (const SqlFile& file : files_) {
            if (file.wcid && to_lower(to_utf8(file.path.stem())).find(file_text) != std::string::npos) {
                candidates.insert(*file.wcid);
            }
        }
        const std::string lower = to_lower(text);
        std::erase_if(candidates, [&](Wcid wcid) {
            const auto row = weenie(wcid);
            return !row || to_lower(row->label()).find(lower) == std::string::npos;
        });
        return {candidates.begin(), candidates.end()};
    }

    DatabaseListing list_all(bool with_weenies, Progress& progress) const override {
        InstanceTable instances;
        WeenieTable weenies;
        progress.start(files_.size());
        for (std::size_t number = 0; number < files_.size(); ++number) {
            progress.advance();
            if (!with_weenies && files_[number].deferred && files_[number].wcid) {
                continue;
            }
            const auto file_script = script(number);
            instances.apply(*file_script);
            if (with_weenies) {
                std::ranges::for_each(file_script->weenie_changes, [&](const auto& change) { weenies.apply(change); });
            }
        }
        return {instances.rows(), weenies.rows()};
    }

    std::vector<SqlWarning> warnings() const override {
        const std::scoped_lock lock(warning_mutex_);
        std::vector<SqlWarning> all;
        for (const auto& [number, of_file] : warnings_) {
            all.insert(all.end(), of_file.begin(), of_file.end());
        }
        return all;
    }

private:
    void read_at_once(std::size_t number) {
        scripts_[number] = script(number);
        instances_.apply(*scripts_[number]);
        for (const WeenieChange& change : scripts_[number]->weenie_changes) {
            weenies_.apply(change);
        }
    }

    ChangeIndex index_of(const FileNumbers& numbers) const {
        ChangeIndex index;
        for (const std::size_t number : numbers) {
            index.add(number, script(number));
        }
        return index;
    }

    std::shared_ptr<const SqlScript> script(std::size_t number) const {
        if (scripts_[number]) {
            return scripts_[number];
        }
        const SqlFile& file = files_[number];
        const std::string name = to_utf8(file.path);
        SqlScript parsed;
        std::vector<SqlWarning> found;
        try {
            parsed = parse_world_sql(read_text_file(file.path), name);
            for (std::string& message : parsed.warnings) {
                found.push_back({std::move(message)});
            }
            if (parsed.empty()) {
                found.push_back({name + ": it has no usable rows of landblock_instance or weenie"});
            }
        } catch (const Error& error) {
            if (file.named) {
                throw;
            }
            found.push_back({fmt::format("{}; the file is left out", error.what()), !file.wcid});
        }
        if (!found.empty()) {
            const std::scoped_lock lock(warning_mutex_);
            warnings_[number] = std::move(found);
        }
        return std::make_shared<const SqlScript>(std::move(parsed));
    }

    std::vector<SqlFile> files_;
    std::vector<std::shared_ptr<const SqlScript>> scripts_; // null for a deferred file
    // These three are of the files that are not deferred.
    InstanceTable instances_;
    WeenieTable weenies_;
    ChangeIndex changes_read_; // empty unless there are deferred files to merge them with
    std::map<LandblockId, FileNumbers> landblock_files_;
    std::map<Wcid, FileNumbers> weenie_files_;

    mutable std::mutex weenie_mutex_;
    mutable std::map<Wcid, std::shared_ptr<const Weenie>> deferred_weenies_;
    mutable std::mutex warning_mutex_;
    mutable std::map<std::size_t, std::vector<SqlWarning>> warnings_; // by file
};

} // namespace

std::shared_ptr<const WorldDatabase> open_world_sql(std::span<const std::filesystem::path> paths) {
    return std::make_shared<const SqlFiles>(find_sql_files(paths));
}

} // namespace sweepscope::formats
