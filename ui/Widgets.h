#pragma once

#include "ui/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

class QTreeWidget;

/// The small parts that every page is made of.
namespace rookery::ui {

/// Shows its text as it is, never as markup, and wraps it.
class Label : public QLabel {
public:
    enum class Style { Normal, Quiet, Heading, Title };

    explicit Label(const QString& text = {}, Style style = Style::Normal);

    /// Hidden while empty.
    void say(const QString& text, std::optional<Tone> tone = std::nullopt);

protected:
    void changeEvent(QEvent* event) override;

private:
    void applyTone();

    std::optional<Tone> m_tone;
};

/// A rounded panel with a column of widgets.
class Card : public QWidget {
public:
    explicit Card(const QString& heading = {});

    QVBoxLayout* column() const { return m_column; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_column;
};

/// The button that a screen is there for.
class PrimaryButton : public QPushButton {
public:
    explicit PrimaryButton(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// One of the window's pages. Only the one in view is given snapshots.
class Page : public QWidget {
public:
    virtual void display(const Snapshot& snapshot) = 0;
};

QPushButton* button(const QString& text, QObject* context, const std::function<void()>& action);
/// A null pointer stands for stretch.
QHBoxLayout* row(std::initializer_list<QWidget*> widgets);
/// The page's own column, which scrolls where the window is too small for it.
QVBoxLayout* scrollingColumn(QWidget* page);
QTreeWidget* table(const QString& name, const QStringList& headings);
/// Changes only what differs, so that the selection stays.
void fillTable(QTreeWidget* table, const QList<QStringList>& rows);

QFont scaledFont(QFont font, double factor, bool isBold = false);
/// Qt guesses whether a tooltip is markup. This makes one that shows the text as it is.
QString plainToolTip(const QString& text);
/// As "71 °C", or a word that says it is unknown.
QString formatReading(std::optional<double> value, const QString& unit);
QString formatShares(const ShareCounts& shares);

} // namespace rookery::ui
