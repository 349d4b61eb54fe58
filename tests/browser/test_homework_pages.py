from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.pages import button, scrolls_sideways
from tests.browsers import PHONE
from tests.pupils import Setter, part, weight_asked
from tests.servers import Teacher


def start(visit, link):
    page = visit(link, **PHONE)
    page.get_by_label("Your name").fill("Ada")
    page.get_by_label("Student number").fill("007")
    button(page, "Start").click()
    return page


def test_a_teacher_sets_homework_and_a_student_does_it_on_two_devices(visit):
    teacher = visit("/class", timezone_id="America/New_York")
    teacher.get_by_role("link", name="Set homework").click()
    button(teacher, "Make the set").click()
    expect(teacher.get_by_test_id("due")).to_contain_text("23:59 (America/New York)")
    phone = start(visit, teacher.get_by_label("The link for the class").input_value())
    private = phone.get_by_label("Your private link").input_value()
    phone.locator(".question").first.click()
    phone.get_by_label("Your answer").fill("1")
    button(phone, "Hand in").dblclick()
    expect(phone.get_by_test_id("tries")).to_contain_text("Tries left: 2")

    laptop = visit(private)
    laptop.locator(".question").first.click()
    laptop.get_by_label("Your answer").fill(str(weight_asked(laptop.locator(".task").inner_text())))
    button(laptop, "Hand in").click()
    expect(laptop.get_by_test_id("review")).to_contain_text("The weight is")
    assert not urlsplit(laptop.url).fragment and not scrolls_sideways(phone)

    teacher.reload()
    button(teacher, "Ada").click()
    expect(teacher.get_by_test_id("review")).to_contain_text("Try 2")
    button(teacher, "Reissue the link").click()
    new = teacher.get_by_label("Send this to the student only").input_value()
    button(laptop, "All questions").click()
    expect(laptop.get_by_role("alert")).to_contain_text("no longer works")
    laptop.goto(new)
    expect(laptop.get_by_test_id("earned")).to_have_text("1 of 7 points")


def test_a_game_asks_the_solver_nothing_and_outlasts_a_reload(visit, server):
    page = start(visit, f"/homework/{Setter(server.url, part('carol')).id}")
    called = []
    page.on(
        "request", lambda request: request.resource_type in ("fetch", "xhr") and called.append(request.url)
    )
    page.locator(".question").click()
    button(page, "Start try 1 of 2").click()
    button(page, "Predict 0").click()
    expect(page.get_by_test_id("score")).to_have_text("1")
    page.reload()
    expect(page.get_by_test_id("score")).to_have_text("1")
    expect(button(page, "Predict 1")).to_be_visible()
    expect(button(page, "Hint").or_(button(page, "Undo"))).to_have_count(0)
    assert called and all("/api/homework/" in url for url in called)


def test_questions_prepared_at_home_are_asked_from_the_lectern(visit, server):
    room = Teacher(server.url)
    room.student("Ada")
    home = visit("/healthz")
    home.context.add_cookies([{"name": "chipgame", "value": room.token, "url": home.url}])
    home.goto(f"/class/{room.room}/questions")
    home.get_by_role("textbox").fill("1. Is 91 prime? No\n2. Is 97 prime? Yes")
    button(home, "Save the questions").click()
    expect(home.get_by_role("status")).to_have_text("2 questions saved")
    home.goto("/class")
    button(home, "Make my private link").click()

    lectern = visit(home.get_by_label("Your private link").input_value())
    button(lectern, "Sign in").click()
    lectern.get_by_role("link", name=room.code).click()
    for name in ("Start: The class are the experts", "Ask the class", "Reveal", "Show the answer"):
        button(lectern, name).press("Enter")
    expect(lectern.get_by_text("It was No")).to_be_visible()
    expect(lectern.get_by_role("textbox")).to_have_value("Is 97 prime?")
    lectern.goto("/class")
    button(lectern, "Sign out").click()
    expect(lectern.get_by_role("link", name=room.code)).to_have_count(0)


def test_a_split_whose_answer_is_lost_counts_once_and_paul_plays_unaided(visit, server):
    page = start(visit, f"/homework/{Setter(server.url, part('puzzle', tries=3), part('paul')).id}")
    called = []
    page.on("request", lambda request: request.resource_type == "fetch" and called.append(request.url))
    page.locator(".question").first.click()
    button(page, "Split").click()
    expect(page.get_by_role("alert")).to_contain_text("each side")
    page.route(
        "**/act",
        lambda route: (route.fetch(url=server.url + urlsplit(route.request.url).path), route.abort()),
        times=1,
    )
    button(page, "Halve").click()
    button(page, "Split").click()
    expect(page.get_by_test_id("tries")).to_contain_text("Tries left: 2")
    page.go_back()
    page.locator(".question").last.click()
    for name in ("Start try 1 of 2", "Halve", "Split"):
        button(page, name).press("Enter")
    expect(page.get_by_test_id("score")).to_have_text("1")
    assert all("/api/homework/" in url for url in called)
