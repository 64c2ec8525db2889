"""What is shown where and when: boards, panels, and the queue that they go through."""
