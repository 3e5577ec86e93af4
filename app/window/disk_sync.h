// DiskSync keeps the document and the disk in step. It reloads what other programs save, and before a save it asks
// about whatever would be lost.
#pragma once

#include "widgets/model/file_watch.h"

namespace sweepscope::ui {

class Workspace;

class DiskSync : public QObject {
public:
    enum class Answer : std::uint8_t { Replace, SaveElsewhere, Cancel };

    explicit DiskSync(Workspace& workspace);

    /// Opens it in the background. `dats`, unless empty, take the place of its own, in reloads too.
    void open_scenario(const std::filesystem::path& path, const std::filesystem::path& dats);
    /// Replace, with no question, unless the document's file has changed on disk, is read-only or has comments.
    Answer ask_before_saving();

private:
    void watch_world();
    void watch_scenario();
    void reread_scenario(bool even_if_modified);

    Workspace& workspace_;
    FileWatch world_watch_;
    FileWatch scenario_watch_;
    std::filesystem::path watched_path_;
    std::filesystem::path other_dats_;
};

} // namespace sweepscope::ui
