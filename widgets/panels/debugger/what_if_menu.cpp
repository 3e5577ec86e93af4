#include "widgets/panels/debugger/what_if_menu.h"

#include "core/tools/what_if/what_if_trace.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"

#include <QMainWindow>
#include <QMenu>

namespace sweepscope::ui {
namespace {

using ChooseWhatIf = std::function<void(const what_if::WhatIf&)>;

void show_offers(QWidget& parent, std::span<const what_if::Offer> offers, const ChooseWhatIf& chosen) {
    auto* menu = new QMenu(&parent);
    menu->setObjectName("what_if_menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(offers.front().matters ? "What if, this once..." : "No single change here alters the result")
        ->setEnabled(false);
    auto* always = new QMenu("What if, every time...", menu);
    auto* harmless = new QMenu("Changes that alter nothing here", menu);
    for (const what_if::Offer& offer : offers) {
        const QString label = plain_menu_text(to_qt(offer.label));
        (offer.matters ? menu : harmless)->addAction(label, menu, [chosen, change = offer.once] { chosen(change); });
        always->addAction(label, menu, [chosen, change = offer.always] { chosen(change); });
    }
    menu->addSeparator();
    menu->addMenu(always);
    menu->addMenu(harmless)->setVisible(!harmless->isEmpty());
    menu->popup(QCursor::pos());
}

} // namespace

void ask_what_if(Workspace& workspace, ChooseWhatIf chosen) {
    const Document& document = workspace.document();
    if (document.cursor().event == no_event) {
        fail("Select a call or a polygon test in the call tree first.");
    }
    workspace.jobs().start(
        {.key = "debug.what_if_offers", .owner = &workspace, .lasts = Lasts::Document},
        [world = document.world(), trace = document.trace(), event = document.cursor().event](Progress&) {
            return what_if::offers_at(*world, *trace, event);
        },
        [&workspace, chosen = std::move(chosen)](const std::vector<what_if::Offer>& offers) {
            if (offers.empty()) {
                workspace.notify("Nothing is decided here. Try the call round it, or one within it.");
            } else {
                show_offers(workspace.window(), offers, chosen);
            }
        });
}

} // namespace sweepscope::ui
