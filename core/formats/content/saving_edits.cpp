#include "core/formats/content/saving_edits.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/content/sql_text_editor.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

class SavePlanner {
public:
    explicit SavePlanner(const SqlWriting& writing) : writing_(writing) {}

    /// Gives those that need a patch.
    std::vector<InstanceEdit> make_in_place(std::span<const InstanceEdit> edits) {
        std::vector<InstanceEdit> left;
        std::ranges::copy_if(edits, std::back_inserter(left), [this](const InstanceEdit& edit) {
            if (!edit.before) {
                return !add(*edit.after);
            }
            return !can_edit(edit.before->source) ||
                   !(edit.after ? editor(*edit.before->source.file).move(*edit.before, *edit.after)
                                : erase(*edit.before));
        });
        return left;
    }

    SqlTextEditor& editor(const ContentFile& file) {
        if (!files_.contains(file.path)) {
            const std::string text = read_file(file.path);
            files_.try_emplace(file.path, text, file.name);
        }
        return files_.at(file.path).editor;
    }

    std::vector<FileChange> changes() const {
        std::vector<FileChange> changes;
        for (const auto& [path, file] : files_) {
            changes.push_back({path, file.before, file.editor.result(), file.editor.diff()});
        }
        return changes;
    }

private:
    struct OpenFile {
        OpenFile(const std::string& text, const std::string& name) : before(text), editor(text, name) {}

        std::string before;
        SqlTextEditor editor;
    };

    static bool can_edit(const RowSource& source) {
        return source.file && source.file->is_editable && !source.is_update;
    }

    /// After the last instance of its landblock, so that no later file deletes it.
    bool add(const Instance& row) {
        const std::vector<Instance> others = writing_.database.instances_in(row.cell.landblock()).instances;
        if (others.empty() || !can_edit(others.back().source)) {
            return false;
        }
        editor(*others.back().source.file).append(write_instance(row, writing_));
        return true;
    }

    bool erase(const Instance& row) {
        std::vector<InstanceLink> links = writing_.database.instances_in(row.cell.landblock()).links;
        std::erase_if(links,
                      [&row](const InstanceLink& link) { return link.parent != row.guid && link.child != row.guid; });
        // Where a row replaces another, taking it out would only bring that one back.
        if (row.source.replaced_a_row ||
            !std::ranges::all_of(links, [](const InstanceLink& link) { return can_edit(link.source); })) {
            return false;
        }
        editor(*row.source.file).erase(row);
        for (const InstanceLink& link : links) {
            editor(*link.source.file).erase(link);
        }
        return true;
    }

    const SqlWriting& writing_;
    std::map<std::filesystem::path, OpenFile> files_;
};

} // namespace

SavePlan plan_save(std::span<const InstanceEdit> edits, const SqlWriting& writing) {
    SavePlanner planner(writing);
    const std::vector<InstanceEdit> left = planner.make_in_place(edits);
    SavePlan plan{planner.changes(), write_patch(left, writing)};
    std::erase_if(plan.files, [](const FileChange& change) { return change.after == change.before; });
    return plan;
}

void write_changes(std::span<const FileChange> changes) {
    for (const FileChange& change : changes) {
        if (read_file(change.path) != change.before) {
            fail("{}: it has changed on disk, so nothing was saved. Save again", to_utf8(change.path));
        }
    }
    for (const FileChange& change : changes) {
        write_file_atomically(change.path, change.after);
    }
}

} // namespace sweepscope::formats
