#include "tests/fuzz/targets/demo_records.h"

#include "tests/support/test_world.h"

#include <map>

namespace sweepscope::test {
namespace {

std::shared_ptr<const dat::Source> records_of_landblock(LandblockId landblock) {
    auto records = std::make_shared<dat::MemorySource>();
    for (const dat::Kind kind : {dat::Kind::Portal, dat::Kind::Cell}) {
        for (const DatId id : demo_records().ids(kind, {0}, {UINT32_MAX})) {
            if (kind == dat::Kind::Portal || CellId{id.value}.landblock() == landblock) {
                records->put({kind, id}, *demo_records().read(kind, id));
            }
        }
    }
    return records;
}

} // namespace

const dat::Source& demo_records() {
    return demo_world()->source();
}

std::shared_ptr<const dat::Source> demo_with(LandblockId landblock, dat::RecordKey key, std::string_view bytes) {
    static std::map<LandblockId, std::shared_ptr<const dat::Source>> sound;
    if (!sound.contains(landblock)) {
        sound[landblock] = records_of_landblock(landblock);
    }
    auto replaced = std::make_shared<dat::MemorySource>();
    replaced->put(key, std::string(bytes));
    return std::make_shared<dat::LayeredSource>(replaced, sound[landblock]);
}

} // namespace sweepscope::test
