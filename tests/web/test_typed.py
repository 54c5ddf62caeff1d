def type_in(player, text):
    return player.call("POST", "typed", {"question": player.question["number"], "text": text})


def test_typed_lines_join_the_shared_draft_and_the_rest_comes_back(table, buying, pinged):
    buying.draft([{"kind": "buy", "type": "tank", "count": 1}])
    truth = table.moderator.get("truth")
    status, answer = type_in(buying, "buy 2 inf, 1 art\n9 inf\nNCM: 1 aa Russia -> Caucasus")
    assert status == 200
    assert [len(entry) for entry in answer["draft"]["entries"]] == [1, 2]
    assert answer["draft"] == buying.get("draft")
    assert (answer["rest"], answer["waiting"]) == ("9 inf\nNCM:\n1 aa Russia -> Caucasus", 1)
    assert answer["problems"] == [
        {"line": 1, "message": "9 infantry would cost 27 IPCs, and only 9 are left. (CORE-BUY-1)", "choices": []}
    ]
    assert (table.moderator.get("truth"), set(pinged)) == (truth, {"allies"})


def test_text_that_orders_nothing_leaves_the_draft_alone(buying):
    draft = buying.get("draft")
    assert type_in(buying, "hello")[1]["draft"] == draft


def test_only_the_open_question_is_typed_into(table, buying):
    assert table.axis.call("POST", "typed", {"question": buying.question["number"], "text": "1 inf"})[0] == 409
