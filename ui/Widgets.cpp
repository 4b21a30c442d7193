#include "ui/Widgets.h"

#include "engine/work/Text.h"

#include <QApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScrollArea>
#include <QTreeWidget>

namespace rookery::ui {

Label::Label(const QString& text, Style style)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1); // One endless word from a pool must not widen the window.
    setText(text);
    if (style == Style::Quiet)
        setForegroundRole(QPalette::PlaceholderText);
    else if (style != Style::Normal)
        setFont(scaledFont(font(), style == Style::Title ? 1.7 : 1.12, true));
}

void Label::say(const QString& text, std::optional<Tone> tone)
{
    setText(text);
    // Showing a widget that has no parent yet would open it as a window.
    if (text.isEmpty() || parentWidget() != nullptr)
        setVisible(!text.isEmpty());
    if (std::exchange(m_tone, tone) != tone)
        applyTone();
}

void Label::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && m_tone)
        applyTone();
    QLabel::changeEvent(event);
}

void Label::applyTone()
{
    QPalette own;
    if (m_tone)
        own.setColor(foregroundRole(), colorOf(*m_tone, QApplication::palette()));
    setPalette(own);
}

Card::Card(const QString& heading) : m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(14, 12, 14, 12);
    if (!heading.isEmpty())
        m_column->addWidget(new Label(heading, Label::Style::Heading));
}

void Card::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

PrimaryButton::PrimaryButton(const QString& text) : QPushButton(text)
{
    setFont(scaledFont(font(), 1.05, true));
    setMinimumSize(120, 36);
    setAttribute(Qt::WA_Hover);
}

void PrimaryButton::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor fill = palette().color(QPalette::Highlight);
    painter.setPen(hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)
                       ? QPen(palette().color(QPalette::Text), 2)
                       : Qt::NoPen);
    painter.setBrush(isDown() ? fill.darker(120) : underMouse() && isEnabled() ? fill.lighter(112) : fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
    painter.setPen(palette().color(QPalette::HighlightedText));
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextHideMnemonic, text());
}

QPushButton* button(const QString& text, QObject* context, const std::function<void()>& action)
{
    auto* made = new QPushButton(text);
    QObject::connect(made, &QPushButton::clicked, context, action);
    return made;
}

QHBoxLayout* row(std::initializer_list<QWidget*> widgets)
{
    auto* layout = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        if (widget != nullptr)
            layout->addWidget(widget);
        else
            layout->addStretch();
    }
    return layout;
}

QVBoxLayout* scrollingColumn(QWidget* page)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(new QWidget);
    auto* outer = new QVBoxLayout(page);
    outer->setContentsMargins({});
    outer->addWidget(area);
    auto* column = new QVBoxLayout(area->widget());
    column->setContentsMargins({});
    column->setSpacing(10);
    return column;
}

QTreeWidget* table(const QString& name, const QStringList& headings)
{
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(name);
    tree->setHeaderLabels(headings);
    tree->setRootIsDecorated(false);
    tree->setFrameShape(QFrame::NoFrame);
    tree->setAllColumnsShowFocus(true);
    tree->header()->setStretchLastSection(false);
    tree->header()->setMinimumSectionSize(64);
    tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return tree;
}

void fillTable(QTreeWidget* table, const QList<QStringList>& rows)
{
    while (table->topLevelItemCount() > rows.size())
        delete table->takeTopLevelItem(table->topLevelItemCount() - 1);
    for (int i = 0; i < rows.size(); ++i) {
        QTreeWidgetItem* item =
            i < table->topLevelItemCount() ? table->topLevelItem(i) : new QTreeWidgetItem(table);
        item->setSizeHint(0, {0, 2 * table->fontMetrics().height()});
        item->setToolTip(0, plainToolTip(rows[i].first()));
        for (int column = 0; column < rows[i].size(); ++column)
            item->setText(column, rows[i][column] + "  ");
    }
    if (table->currentItem() == nullptr)
        table->setCurrentItem(table->topLevelItem(0));
}

QFont scaledFont(QFont font, double factor, bool isBold)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(isBold);
    return font;
}

QString plainToolTip(const QString& text)
{
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

QString formatReading(std::optional<double> value, const QString& unit)
{
    return value ? QString("%1 %2").arg(qRound(*value)).arg(unit) : Text::tr("unknown");
}

QString formatShares(const ShareCounts& shares)
{
    return QString("%1 / %2 / %3").arg(shares.accepted).arg(shares.rejected).arg(shares.stale);
}

} // namespace rookery::ui
