// A DatWriter streams records into a new dat that ACE, GDLE and DatReaderWriter can all open.
#pragma once

#include "core/engine/dat/dat_file.h"

#include <iosfwd>

namespace sweepscope::dat {

class DatWriter {
public:
    /// `out` must be binary, empty and seekable. The caller checks it for failure after `finish`.
    DatWriter(std::ostream& out, Role role);

    /// In any order. Throws Error when the dat would outgrow the 2 GiB that its offsets can reach.
    void add(DatId id, std::string_view bytes);
    /// Adds the iteration record, the directory and the header. Throws Error if an id was added twice.
    void finish();

private:
    void write_header();
    std::uint32_t write_chain(std::string_view bytes);
    std::uint32_t write_directory();

    std::ostream& out_;
    Header header_;
    std::vector<DirectoryEntry> entries_;
};

/// Whether a DatWriter made this file, and no editor has written to it since.
bool is_own_dat(const DatFile& file);

} // namespace sweepscope::dat
