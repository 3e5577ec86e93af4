// The weenies and their properties as a database would hold them.
#pragma once

#include "core/formats/content/sql_script.h"

namespace sweepscope::formats {

/// Gives a row whichever of its cell, origin and angles are among `values`.
void assign_place(const RowValues& values, CellId& cell, Vec3& origin, Quat& rotation);

class WeenieTable {
public:
    /// A row of `weenie`, or of one of its tables. False, with nothing done, if its key is taken and it may not
    /// replace.
    bool insert(Table table, const RowValues& values, const RowSource& source, bool replaces);
    /// An UPDATE of one weenie's rows, or with no `changes` a DELETE.
    void change(Table table, Wcid wcid, const SqlFilter& filter, const RowValues* changes, const RowSource& source);
    /// It replaces any weenie of its wcid whole.
    void put(Weenie weenie);

    /// Null unless the table `weenie` has its row.
    std::shared_ptr<const Weenie> find(Wcid wcid) const;
    /// In the order stated.
    std::vector<std::shared_ptr<const Weenie>> rows() const;

private:
    struct Entry {
        std::shared_ptr<Weenie> weenie = std::make_shared<Weenie>();
        std::optional<std::uint64_t> order;
    };

    std::uint64_t next_order_ = 0;
    std::map<Wcid, Entry> entries_;
};

} // namespace sweepscope::formats
