// The form that says which mover an audit floods the level with.
#pragma once

#include "core/tools/audit/audit.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QLineEdit;

namespace sweepscope::ui {

class MoverOptions : public QWidget {
public:
    MoverOptions();

    /// Under retail's rules. Throws Error if the Setup is not an id.
    audit::AuditSettings settings() const;

private:
    QLineEdit* setup_;
    QDoubleSpinBox* scale_;
    QCheckBox* jump_;
    QCheckBox* sweeps_;
};

} // namespace sweepscope::ui
