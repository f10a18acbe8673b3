-- Put an errand on the agenda. One that is held, because it is under way or has failed, keeps its
-- time and notes that it is wanted again.
local agenda, errand = unpack(KEYS)
local name, at, body = unpack(ARGV)

local held, again = unpack(redis.call('HMGET', errand, 'held', 'again'))
if not held then
  redis.call('ZADD', agenda, 'LT', at, name)
elseif not again or tonumber(at) < tonumber(again) then
  redis.call('HSET', errand, 'again', at)
end
if body ~= '' then
  redis.call('HSET', errand, 'body', body)
end
return 1
